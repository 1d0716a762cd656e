package dev.ishitori.audit;

import java.util.List;

/**
 * A game that was played without knowing the dialogue.
 *
 * @param opening all that it printed before our first take
 * @param screens what it printed after the last opening answer, and then after each of our takes
 * @param ours our takes; screen i follows take i - 1
 * @param cut whether we stopped while it still waited
 */
record TrialGame(Screen opening, List<Screen> screens, List<Integer> ours, boolean cut) {}
