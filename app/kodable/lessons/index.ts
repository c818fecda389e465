export { type Chapter, type Course, type Lesson, type LessonFiles, readCourse, readLesson } from './course';
export { nextLesson } from './find-course';
export { type Look, lookOf } from './look';
export { CourseProgress, type Judges, type Progress } from './progress';
export { settingsFor } from './rules';
