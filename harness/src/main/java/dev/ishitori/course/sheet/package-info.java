/** Tables in CSV files and workbooks, in which cells can be replaced. */
@NullMarked
package dev.ishitori.course.sheet;

import org.jspecify.annotations.NullMarked;
