package dev.ishitori.bot;

import dev.ishitori.process.Processes;
import dev.ishitori.process.Sandbox;

/** What a job lends to its languages and bots. */
public interface Host {
  /** Returns what starts the job's processes, and ends them with the job. */
  Processes processes();

  /** Returns the sandbox, once it is known whether it works. */
  Sandbox sandbox();

  /** Returns whether the job has a class's work: a download, or one student's for Gradescope. */
  default boolean hasClassWork() {
    return false;
  }
}
