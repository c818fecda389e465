export { type Chapter, type Course, type Lesson, readCourse } from './course';
export { nextLesson } from './find-course';
export { lookOf } from './look';
export { CourseProgress, type Judges } from './progress';
export { settingsFor } from './rules';
