package dev.jfortran.api.analysis;

import dev.jfortran.api.model.Dump;
import dev.jfortran.api.model.ModuleId;
import dev.jfortran.api.model.ScanResult;
import dev.jfortran.api.model.Source;
import dev.jfortran.diagnostics.Diagnostics;
import dev.jfortran.source.Position;
import dev.jfortran.source.SourceMap;
import dev.jfortran.syntax.DependencyScan;
import dev.jfortran.syntax.DependencyScanner;
import dev.jfortran.syntax.Parser;
import dev.jfortran.syntax.ast.Decl;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What can be learnt from a source file without analysing it. */
public final class SourceScan {
    private SourceScan() {}

    /** What the file provides and requires. */
    public static ScanResult scan(Source source) throws IOException {
        DependencyScan scan = DependencyScanner.scan(source.file(), FrontEndOptions.forReading(source));
        List<ModuleId> provides = new ArrayList<>();
        Map<ModuleId, ScanResult.Requirement> requires = new LinkedHashMap<>();
        List<String> externals = new ArrayList<>();
        Set<DependencyScan.Kind> kinds = EnumSet.noneOf(DependencyScan.Kind.class);
        for (DependencyScan.Unit unit : scan.units()) {
            kinds.add(unit.kind());
            if (unit.ancestor() != null) {
                provides.add(new ModuleId(unit.ancestor(), unit.name()));
                require(requires, new ModuleId(unit.ancestor(), unit.parent()), true, unit.position());
            } else if (unit.kind() == DependencyScan.Kind.MODULE) {
                provides.add(new ModuleId(unit.name(), null));
            } else if (unit.kind() == DependencyScan.Kind.PROCEDURE) {
                externals.add(unit.name());
            }
            for (DependencyScan.Use use : unit.uses()) {
                if (use.nature() != Decl.Nature.INTRINSIC) {
                    require(
                            requires,
                            new ModuleId(use.module(), null),
                            use.nature() == Decl.Nature.NON_INTRINSIC,
                            use.position());
                }
            }
        }
        provides.forEach(requires::remove);
        return new ScanResult(
                provides,
                List.copyOf(requires.values()),
                scan.includes().found(),
                scan.includes().absent(),
                kinds.contains(DependencyScan.Kind.PROGRAM),
                kinds.contains(DependencyScan.Kind.BLOCK_DATA),
                scan.hasGlobalNames(),
                externals,
                Reporting.select(scan.diagnostics(), source.options()));
    }

    /** The file's text after the C preprocessor. */
    public static Dump preprocess(Source source) throws IOException {
        Diagnostics diagnostics = new Diagnostics(new SourceMap(source.file()));
        byte[] text = Parser.preprocess(source.file(), FrontEndOptions.forReading(source), diagnostics);
        return new Dump(
                new String(text, StandardCharsets.ISO_8859_1), Reporting.select(diagnostics.list(), source.options()));
    }

    /** Where the file first needs a module or extends a parent; its start if it does not. */
    static Position placeOf(ModuleId id, Source source) throws IOException {
        for (DependencyScan.Unit unit : DependencyScanner.scan(source.file(), FrontEndOptions.forReading(source))
                .units()) {
            if (id.module().equals(unit.ancestor())) {
                return unit.position();
            }
            for (DependencyScan.Use use : unit.uses()) {
                if (use.module().equals(id.module())) {
                    return use.position();
                }
            }
        }
        return new Position(source.file(), 1, 1);
    }

    private static void require(
            Map<ModuleId, ScanResult.Requirement> requires, ModuleId id, boolean nonIntrinsic, Position position) {
        ScanResult.Requirement first = requires.get(id);
        requires.put(
                id,
                first == null
                        ? new ScanResult.Requirement(id, nonIntrinsic, position.line())
                        : new ScanResult.Requirement(id, nonIntrinsic || first.nonIntrinsic(), first.line()));
    }
}
