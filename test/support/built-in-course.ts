import course from '../../examples/lessons/course.json';

export const CHAPTERS = course.chapters;
export const LESSONS = CHAPTERS.flatMap(({ lessons }) => lessons);
