package dev.jfortran.cli;

import dev.jfortran.api.FortranCompiler;
import dev.jfortran.api.NativeTools;
import dev.jfortran.api.model.CompilerFault;
import dev.jfortran.api.options.UsageException;
import dev.jfortran.toolchain.TemporaryFolder;
import dev.jfortran.toolchain.Workers;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;

/** The {@code jfortran} command, runnable within a JVM: arguments in, exit status out. */
public final class Jfortran {
    public static final int SUCCESS = 0;
    public static final int INPUT_ERROR = 1;
    public static final int BAD_USAGE = 2;
    public static final int FAULT = 3;

    private final NativeTools tools;
    private final int jobs;
    private final Path directory;
    private final PrintStream out;
    private final PrintStream err;

    /** A command that works in {@code directory} and keeps {@code jobs} processors busy. */
    public Jfortran(NativeTools tools, int jobs, Path directory, PrintStream out, PrintStream err) {
        this.tools = tools;
        this.jobs = jobs;
        this.directory = directory;
        this.out = out;
        this.err = err;
    }

    /** Runs the command, and returns its exit status. */
    public int run(List<String> arguments) {
        try {
            AtomicInteger status = new AtomicInteger();
            Workers deepStack = new Workers(1);
            deepStack.add(() -> status.set(perform(InvocationParser.parse(arguments, directory))));
            deepStack.await();
            return status.get();
        } catch (UsageException e) {
            err.println("jfortran: error: " + e.getMessage());
            return BAD_USAGE;
        } catch (IOException e) {
            err.println("jfortran: error: " + describe(e));
            return INPUT_ERROR;
        } catch (CompilerFault e) {
            return report(e);
        } catch (RuntimeException | Error e) {
            return report(new CompilerFault("jfortran", e));
        }
    }

    private int perform(Invocation invocation) throws IOException {
        if (invocation.action() == Invocation.Action.VERSION) {
            out.println(version());
            return SUCCESS;
        }
        if (invocation.action() == Invocation.Action.HELP) {
            out.print(InvocationParser.HELP);
            return SUCCESS;
        }
        if (invocation.verbose()) {
            err.println(version());
        }
        tools.checkProcessor(invocation.options().code().cpu());
        FortranCompiler compiler = new FortranCompiler(tools, jobs, Jfortran.class.getClassLoader());
        try (TemporaryFolder scratch = new TemporaryFolder()) {
            boolean succeeded = new Compilation(invocation, compiler, tools, jobs, scratch.path(), out, err).run();
            if (invocation.timeReport()) {
                err.print(compiler.timeReport());
            }
            return succeeded ? SUCCESS : INPUT_ERROR;
        }
    }

    private static String version() {
        String version =
                Objects.requireNonNullElse(Jfortran.class.getPackage().getImplementationVersion(), "unpackaged");
        return "jfortran " + version + " (" + FortranCompiler.identity() + ")";
    }

    private int report(CompilerFault fault) {
        err.println(fault.getMessage());
        Objects.requireNonNullElse(fault.getCause(), fault).printStackTrace(err);
        return FAULT;
    }

    /** These two exceptions give only a file's name as their message. */
    private static String describe(IOException e) {
        String reason = e instanceof NoSuchFileException
                ? ": no such file or folder"
                : e instanceof AccessDeniedException ? ": permission denied" : "";
        return e.getMessage() + reason;
    }
}
