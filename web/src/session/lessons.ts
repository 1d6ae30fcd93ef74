// Lessons are laid out for reading.

/** Whether an activity is a lesson, or a field chooses one. */
export const isLesson = (key: string) => key.endsWith("-lesson");
