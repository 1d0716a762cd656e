package dev.ishitori.entry;

import java.util.List;

/** One student's files. */
record Submission(Student student, List<Item> items) {}
