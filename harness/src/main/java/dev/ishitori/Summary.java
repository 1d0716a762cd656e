package dev.ishitori;

import java.nio.file.Path;
import java.util.List;

/**
 * What a finished job has to say, as the command line shows it.
 *
 * @param folder where its files are
 * @param text its report, line by line
 * @param notes what a reader must know before trusting the report
 * @param lookAt the marks that an instructor should look at
 * @param digest for a class of over 20, the few lines that are shown in place of the notes and the
 *     marks to look at; else none
 * @param held lines on how many marks are held, why, and how to give them; none if none is
 * @param layers a sentence on what stood between the bots and the machine
 * @param passed whether its verdict is yes; if not, the command exits with 1
 */
public record Summary(
    Path folder,
    List<String> text,
    List<String> notes,
    List<String> lookAt,
    List<String> digest,
    List<String> held,
    String layers,
    boolean passed) {}
