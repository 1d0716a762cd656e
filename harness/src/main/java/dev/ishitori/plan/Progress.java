package dev.ishitori.plan;

import dev.ishitori.Listener;

/** Is told how far the work has come. */
public interface Progress extends Listener {}
