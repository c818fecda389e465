import { parseCollection } from '../../../engine/sokoban';

/** Too many boxes for a proof, so that a search is still running when the test stops it. */
const CROWD = `
#####################
#....#              #
#....# $ $ $# $ $ $ #
#....#   #     #    #
#....  $ $ $# $ $ $ #
#....#   #     #    #
#....# $ $ $# $ $ $ #
######   #     #    #
     # $ $ $# $ $ $ #
     #       @      #
     ################`;

export const YARD = `Title: <b>Yard</b>
Author: A & B

; Corner

#######
#     #
# @$ .#
#     #
#######
Solution: RR

; Broken

######
#@$$.#
######

; Crowd
${CROWD}
`;

export const CORNER = parseCollection(YARD).levels[0].level;
