package dev.ishitori.guard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.Type;

/** The allow-list in {@code allow-list.txt}. */
final class AllowList {
  static final AllowList STANDARD = new AllowList();

  private final Set<String> allowed = new HashSet<>();
  private final Map<String, List<MemberRule>> members = new HashMap<>();
  private final NavigableMap<String, String> topics = new TreeMap<>();

  private record MemberRule(String descriptorStart, CallRule rule) {}

  private AllowList() {
    try (InputStream in = requireNonNull(AllowList.class.getResourceAsStream("allow-list.txt"))) {
      String text = new String(in.readAllBytes(), UTF_8).replace("\n  ", " ");
      for (String line : text.split("\n", -1)) {
        if (!line.isBlank() && !line.startsWith("#")) {
          add(line.split(" ", -1));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void add(String[] words) {
    boolean hasArgument = !words[1].contains("/");
    CallRule rule =
        new CallRule(
            CallRule.Action.valueOf(words[0].toUpperCase(Locale.ROOT)),
            hasArgument ? words[1].replace('_', ' ') : "");
    for (String target : Arrays.asList(words).subList(hasArgument ? 2 : 1, words.length)) {
      if (rule.action() == CallRule.Action.TOPIC) {
        topics.put(target, rule.argument());
      } else if (target.contains(".")) {
        int end = target.contains("(") ? target.indexOf('(') : target.length();
        members
            .computeIfAbsent(target.substring(0, end), key -> new ArrayList<>())
            .add(new MemberRule(target.substring(end), rule));
      } else {
        allowed.add(target);
      }
    }
  }

  /** Returns the rule for a member of a class that is not the bot's own. */
  CallRule rule(Class<?> owner, String name, String descriptor, boolean isStatic) {
    List<Class<?>> types = name.equals("<init>") ? List.of(owner) : inheritsFrom(owner, isStatic);
    for (Class<?> type : types) {
      for (String member : List.of(name, "*")) {
        for (MemberRule candidate :
            members.getOrDefault(Type.getInternalName(type) + "." + member, List.of())) {
          if (descriptor.startsWith(candidate.descriptorStart)
              && !(member.equals("*") && name.equals("<init>"))) {
            return candidate.rule;
          }
        }
      }
    }
    String className = Type.getInternalName(owner);
    boolean isException = Throwable.class.isAssignableFrom(owner) && className.startsWith("java/");
    String wholePackage = className.substring(0, className.lastIndexOf('/') + 1) + "*";
    return isException || allowed.contains(className) || allowed.contains(wholePackage)
        ? CallRule.ALLOW
        : CallRule.forbid(topic(className));
  }

  /** Returns what a class is for, or nothing. */
  String topic(String className) {
    for (Map.Entry<String, String> topic :
        topics.headMap(className, true).descendingMap().entrySet()) {
      if (className.startsWith(topic.getKey())) {
        return topic.getValue();
      }
    }
    return "";
  }

  /** Static methods are inherited from classes, but not from interfaces. */
  private static List<Class<?>> inheritsFrom(Class<?> owner, boolean isStatic) {
    List<Class<?>> types = new ArrayList<>(List.of(owner));
    for (int i = 0; i < types.size(); i++) {
      Class<?> parent = types.get(i).getSuperclass();
      if (parent != null) {
        types.add(parent);
      }
      if (!isStatic) {
        types.addAll(List.of(types.get(i).getInterfaces()));
      }
    }
    if (owner.isInterface()) {
      types.add(Object.class);
    }
    return types;
  }
}
