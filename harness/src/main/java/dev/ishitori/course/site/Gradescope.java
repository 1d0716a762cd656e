package dev.ishitori.course.site;

import dev.ishitori.failure.BadInput;
import dev.ishitori.submission.Student;
import dev.ishitori.submission.Submission;
import dev.ishitori.submission.SubmittedFile;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Gradescope: {@code submission_ID} folders, and a YAML file that says whose they are. */
final class Gradescope implements Site {
  private static final String METADATA = "submission_metadata.yml";
  private static final int MAX_METADATA_BYTES = 32 << 20;

  /** Two submitters are one person only if all agrees. Without an id, the key is the folder. */
  private record Submitter(Student student, String key, String email) {}

  @Override
  public String name() {
    return "Gradescope";
  }

  @Override
  public boolean fits(List<SubmittedFile> items) {
    return items.stream().anyMatch(item -> item.path().equals(METADATA));
  }

  @Override
  public List<Submission> claim(List<SubmittedFile> items) {
    SubmittedFile metadata =
        items.stream().filter(item -> item.path().equals(METADATA)).findFirst().orElse(null);
    if (metadata == null) {
      return List.of();
    }
    items.remove(metadata);
    Map<String, List<SubmittedFile>> folders =
        items.stream().collect(Collectors.groupingBy(SubmittedFile::top));
    List<NodeTuple> attempts = new ArrayList<>(parse(metadata));
    // Ids rise with time, so each student's latest attempt is put in last.
    attempts.sort(Comparator.comparing(attempt -> text(attempt.getKeyNode()), Attempts.BY_NUMBER));
    Map<Submitter, Map<String, List<SubmittedFile>>> byStudent = new LinkedHashMap<>();
    Set<String> claimed = new HashSet<>();
    for (NodeTuple attempt : attempts) {
      String folder = text(attempt.getKeyNode());
      List<SubmittedFile> files =
          folders.getOrDefault(folder, List.of()).stream().map(SubmittedFile::belowTop).toList();
      if (field(attempt.getValueNode(), "submitters") instanceof SequenceNode submitters) {
        for (Node submitter : submitters.getValue()) {
          byStudent
              .computeIfAbsent(submitter(submitter, folder), key -> new LinkedHashMap<>())
              .put(folder, files);
          claimed.add(folder);
        }
      }
    }
    items.removeIf(item -> claimed.contains(item.top()));
    return byStudent.entrySet().stream()
        .map(each -> Attempts.latest(each.getKey().student, each.getValue()))
        .toList();
  }

  private static Submitter submitter(Node node, String folder) {
    String sid = text(field(node, "sid"));
    String email = text(field(node, "email"));
    Student student = new Student(text(field(node, "name")), sid.isEmpty() ? email : sid, false);
    return new Submitter(student, student.id().isEmpty() ? folder : sid, email);
  }

  /**
   * Reads nodes, not objects: nothing in the file is constructed, and an id keeps its leading
   * zeros.
   */
  private static List<NodeTuple> parse(SubmittedFile metadata) {
    if (metadata.size() > MAX_METADATA_BYTES) {
      throw new BadInput(METADATA + " is over 32 MB; export the submissions in parts");
    }
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(MAX_METADATA_BYTES);
    options.setMaxAliasesForCollections(Integer.MAX_VALUE);
    try {
      if (new Yaml(options).compose(new StringReader(metadata.text()))
          instanceof MappingNode root) {
        return root.getValue();
      }
    } catch (YAMLException e) {
      throw new BadInput(METADATA + " is not valid YAML; export the submissions again");
    }
    throw new BadInput(METADATA + " lists no submissions; export the submissions again");
  }

  /** The keys are Ruby symbols, such as {@code :name}. */
  private static @Nullable Node field(Node node, String name) {
    for (NodeTuple entry :
        node instanceof MappingNode mapping ? mapping.getValue() : List.<NodeTuple>of()) {
      if (Set.of(name, ":" + name).contains(text(entry.getKeyNode()))) {
        return entry.getValueNode();
      }
    }
    return null;
  }

  private static String text(@Nullable Node node) {
    return node instanceof ScalarNode scalar
            && !scalar.getTag().equals(org.yaml.snakeyaml.nodes.Tag.NULL)
        ? scalar.getValue().strip()
        : "";
  }
}
