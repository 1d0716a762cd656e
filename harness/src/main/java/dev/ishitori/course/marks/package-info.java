/** From findings to marks, and from marks into an instructor's own gradebook. */
@NullMarked
package dev.ishitori.course.marks;

import org.jspecify.annotations.NullMarked;
