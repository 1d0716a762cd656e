/** Results for people and for programs: text, CSV, JSON, HTML and JUnit XML. */
@NullMarked
package dev.ishitori.report;

import org.jspecify.annotations.NullMarked;
