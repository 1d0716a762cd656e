/** What each course site means: its download's names, its gradebook and its feedback upload. */
@NullMarked
package dev.ishitori.course.site;

import org.jspecify.annotations.NullMarked;
