package dev.ishitori.audit;

/**
 * What explains a bot's wrong answers.
 *
 * @param hint speaks to the bot's author, and claims only what the answers show
 */
record Slip(MistakeKind kind, String hint) {}
