package dev.ishitori.guard.worker;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.YieldTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Walks a syntax tree, and collects its {@link Outline}. */
final class OutlineScanner extends TreePathScanner<@Nullable Void, @Nullable Void> {
  private static final Set<String> NUMBERS = Set.of("int", "long", "Integer", "Long");

  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final List<Outline.Declared> types = new ArrayList<>();
  private final List<String> imports = new ArrayList<>();
  private final Set<String> names = new TreeSet<>();
  private final Set<String> variables = new TreeSet<>();
  private boolean inherits;

  private OutlineScanner(CompilationUnitTree unit, SourcePositions positions) {
    this.unit = unit;
    this.positions = positions;
  }

  static Outline outline(CompilationUnitTree unit, SourcePositions positions, boolean whole) {
    OutlineScanner found = new OutlineScanner(unit, positions);
    found.scan(unit, null);
    return new Outline(
        Objects.toString(unit.getPackageName(), ""),
        found.span(unit.getPackage()),
        found.types,
        found.imports,
        List.copyOf(found.names),
        List.copyOf(found.variables),
        found.inherits,
        whole);
  }

  private Outline.Span span(@Nullable Tree tree) {
    int start = (int) Math.max(0, positions.getStartPosition(unit, tree));
    return new Outline.Span(start, (int) Math.max(start, positions.getEndPosition(unit, tree)));
  }

  @Override
  public @Nullable Void visitImport(ImportTree tree, @Nullable Void unused) {
    inherits |= tree.isStatic();
    imports.add(tree.getQualifiedIdentifier().toString());
    return null;
  }

  @Override
  public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
    inherits |= tree.getExtendsClause() != null;
    List<MethodTree> methods =
        tree.getMembers().stream()
            .filter(MethodTree.class::isInstance)
            .map(MethodTree.class::cast)
            .toList();
    List<MethodTree> moves = methods.stream().filter(OutlineScanner::mayBeMove).toList();
    boolean concrete =
        tree.getKind() != Tree.Kind.INTERFACE
            && !tree.getModifiers().getFlags().contains(Modifier.ABSTRACT);
    names.addAll(namesOf(methods));
    if (!tree.getSimpleName().isEmpty()) {
      types.add(
          new Outline.Declared(
              tree.getSimpleName().toString(),
              unit.getTypeDecls().contains(tree),
              span(tree),
              Stream.concat(
                      Stream.ofNullable(tree.getExtendsClause()),
                      tree.getImplementsClause().stream())
                  .map(OutlineScanner::simpleName)
                  .toList(),
              namesOf(methods),
              namesOf(moves),
              concrete
                  || moves.stream()
                      .anyMatch(move -> move.getModifiers().getFlags().contains(Modifier.STATIC))));
    }
    return super.visitClass(tree, null);
  }

  private static boolean mayBeMove(MethodTree method) {
    return method.getParameters().size() >= 2
        && NUMBERS.contains(simpleName(method.getReturnType()));
  }

  private static List<String> namesOf(List<MethodTree> methods) {
    return methods.stream().map(method -> method.getName().toString()).toList();
  }

  private static String simpleName(@Nullable Tree type) {
    if (type instanceof ParameterizedTypeTree generic) {
      return simpleName(generic.getType());
    }
    return String.valueOf(type instanceof MemberSelectTree dotted ? dotted.getIdentifier() : type);
  }

  @Override
  public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
    StringBuilder name = new StringBuilder(tree.getName());
    TreePath path = getCurrentPath().getParentPath();
    if (holdsAsValue(path.getLeaf(), tree)) {
      variables.add(name.toString());
    }
    for (; path.getLeaf() instanceof MemberSelectTree dotted; path = path.getParentPath()) {
      name.append('.').append(dotted.getIdentifier());
    }
    names.add(name.toString());
    return null;
  }

  private static boolean holdsAsValue(Tree parent, IdentifierTree name) {
    return parent instanceof BinaryTree
        || parent instanceof UnaryTree
        || parent instanceof AssignmentTree
        || parent instanceof CompoundAssignmentTree
        || parent instanceof ConditionalExpressionTree
        || parent instanceof ArrayAccessTree
        || parent instanceof ParenthesizedTree
        || parent instanceof ReturnTree
        || parent instanceof YieldTree
        || (parent instanceof TypeCastTree cast && name.equals(cast.getExpression()))
        || (parent instanceof VariableTree variable && name.equals(variable.getInitializer()))
        || (parent instanceof NewClassTree made && made.getArguments().contains(name))
        || (parent instanceof MethodInvocationTree call && call.getArguments().contains(name));
  }
}
