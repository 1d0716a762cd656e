package dev.ishitori.bot.java.build;

import dev.ishitori.submission.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** We do not run a bot's main, so a wrong answer may come from a field that it would have set. */
final class Statics {
  private Statics() {}

  /** Returns why the bot may lack what its program would have set up for it. */
  static Optional<String> unprepared(List<ClassFile> own, ReachableClasses reach) {
    Set<String> read = new HashSet<>();
    Set<String> setInPlay = new HashSet<>();
    Map<String, String> setters = new TreeMap<>();
    for (ClassFile file : own) {
      for (MethodNode method : file.withCode().methods) {
        boolean runs = reach.runs(file, method);
        boolean fillsAnArray =
            Stream.of(method.instructions.toArray())
                .map(AbstractInsnNode::getOpcode)
                .anyMatch(opcode -> opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE);
        for (AbstractInsnNode instruction : method.instructions) {
          if (instruction instanceof FieldInsnNode field
              && field.getOpcode() <= Opcodes.PUTSTATIC) {
            String name = Names.simple(field.owner) + "." + field.name;
            boolean sets =
                field.getOpcode() == Opcodes.PUTSTATIC
                    || (fillsAnArray && field.desc.startsWith("["));
            if (runs && field.getOpcode() == Opcodes.GETSTATIC) {
              read.add(name);
            }
            if (sets && !method.name.equals("<clinit>")) {
              if (runs) {
                setInPlay.add(name);
              } else {
                setters.putIfAbsent(name, method.name);
              }
            }
          }
        }
      }
    }
    return setters.entrySet().stream()
        .filter(each -> read.contains(each.getKey()) && !setInPlay.contains(each.getKey()))
        .findFirst()
        .map(
            each ->
                "it uses "
                    + each.getKey()
                    + ", which is set in "
                    + each.getValue()
                    + ", and that is not run");
  }
}
