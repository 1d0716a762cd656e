package dev.ishitori.guard.worker;

import dev.ishitori.common.wire.Decoder;
import dev.ishitori.common.wire.Encoder;
import java.util.List;
import java.util.Map;

/** A worker's compiler in the test's own process, where it is started and warmed only once. */
public final class OwnCompiler implements Compilation.Compiler {
  private static final SourceCompiler COMPILER = new SourceCompiler();

  @Override
  public List<Outline> outline(List<Compilation.Source> sources) {
    Encoder out = Compilation.Source.write(sources);
    Decoder in = new Decoder(COMPILER.outline(new Decoder(out.toBytes())));
    return sources.stream().map(each -> Outline.read(in)).toList();
  }

  @Override
  public Compilation compile(Map<String, byte[]> sources, Map<String, byte[]> library) {
    Encoder out = new Encoder();
    out.files(sources);
    out.files(library);
    return Compilation.read(new Decoder(COMPILER.compile(new Decoder(out.toBytes()))));
  }
}
