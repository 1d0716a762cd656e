package dev.ishitori.guard.worker;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Shows javac the JDK, the API and a submission's own libraries, and keeps what it writes. */
final class MemoryFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
  private final Map<String, byte[]> library = new HashMap<>();
  private final List<MemoryFile> written = new ArrayList<>();

  MemoryFiles(StandardJavaFileManager jdk, Map<String, byte[]> ownLibrary) {
    super(jdk);
    library.putAll(ownLibrary);
    library.putAll(ApiClasses.read());
  }

  Map<String, byte[]> written() {
    Map<String, byte[]> classes = new TreeMap<>();
    written.forEach(file -> classes.put(file.getName(), file.bytes()));
    return classes;
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (location != StandardLocation.CLASS_PATH) {
      return super.list(location, packageName, kinds, recurse);
    }
    String prefix = packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/";
    List<JavaFileObject> found = new ArrayList<>();
    library.forEach(
        (name, bytes) -> {
          if (kinds.contains(JavaFileObject.Kind.CLASS)
              && name.startsWith(prefix)
              && name.indexOf('/', prefix.length()) < 0) {
            found.add(new MemoryFile(name, JavaFileObject.Kind.CLASS, bytes));
          }
        });
    return found;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof MemoryFile
        ? file.getName().replace('/', '.')
        : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
    MemoryFile file = new MemoryFile(className.replace('.', '/'), kind, new byte[0]);
    written.add(file);
    return file;
  }
}
