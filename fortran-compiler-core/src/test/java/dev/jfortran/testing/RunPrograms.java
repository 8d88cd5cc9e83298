package dev.jfortran.testing;

import dev.jfortran.toolchain.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs folders of test programs on all cores, and prints a line for each failure. */
@CommandLine.Command(name = "RunPrograms", mixinStandardHelpOptions = true)
public final class RunPrograms implements Callable<Integer> {
    @Parameters(arity = "1..*", description = "Fortran files, *.d folders, or folders that hold them")
    private List<Path> paths = List.of();

    @Option(names = "-O", split = ",", defaultValue = "0", description = "optimization levels, such as 0,3")
    private List<Integer> levels = new ArrayList<>();

    @Option(names = "--flag", description = "a compiler flag for every program")
    private List<String> flags = new ArrayList<>();

    @Option(names = "--match", description = "run only the names in which this pattern is found")
    private Pattern match = Pattern.compile("");

    @Option(names = "--compare", description = "another compiler, whose programs must print the same")
    private @Nullable String reference;

    @Option(names = "--timeout", description = "seconds that a program may run")
    private int timeout = 20;

    @Option(names = "-j", description = "programs at a time")
    private int jobs = Runtime.getRuntime().availableProcessors();

    @Option(names = "-v", description = "show all that a failure printed")
    private boolean verbose;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new RunPrograms()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        Workers workers = new Workers(jobs);
        AtomicInteger failed = new AtomicInteger();
        int total = 0;
        for (Path path : paths) {
            for (TestProgram program : TestProgram.under(path)) {
                if (match.matcher(program.name()).find()) {
                    total++;
                    workers.add(() -> failed.addAndGet(passes(program) ? 0 : 1));
                }
            }
        }
        workers.await();
        System.out.println((total - failed.get()) + " of " + total + " passed");
        return total > 0 && failed.get() == 0 ? 0 : 1;
    }

    private boolean passes(TestProgram program) throws IOException {
        for (int level : levels) {
            List<String> all = new ArrayList<>(flags);
            all.add("-O" + level);
            ProgramRunner.Failure failure = new ProgramRunner(all, Duration.ofSeconds(timeout), reference).run(program);
            if (failure != null) {
                String summary = failure.summary().replace(program.path().getParent() + "/", "");
                System.out.println("FAIL " + program.name() + " -O" + level + " " + failure.step() + ": " + summary
                        + (verbose ? "\n" + failure.details() : ""));
                return false;
            }
        }
        return true;
    }
}
