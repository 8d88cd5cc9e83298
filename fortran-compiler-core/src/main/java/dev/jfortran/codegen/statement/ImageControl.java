package dev.jfortran.codegen.statement;

import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.platform.RuntimeEntry;
import java.util.List;
import java.util.function.Consumer;

/** Lowers image control statements, for a program that runs as one image. The status codes are gfortran's. */
public final class ImageControl {
    private static final int STAT_UNLOCKED = 0;
    private static final int STAT_LOCKED = 1;
    private static final int NEVER_POSTED = 1;

    private final Context c;
    private final Builder b;
    private final List<ExprOp> operands;
    private final Status status;

    private ImageControl(Context c, StmtOp.ImageControl statement) {
        this.c = c;
        this.b = c.builder();
        this.operands = statement.operands();
        this.status = new Status(c, statement.stat(), statement.errmsg());
    }

    /** Gives false, with nothing emitted, for a statement that has no lowering. */
    public static boolean lower(Context c, StmtOp.ImageControl statement) {
        Consumer<ImageControl> action = switch (statement.statement()) {
            case "sync all", "sync images", "sync memory", "sync team", "critical", "end critical" -> control -> {};
            case "lock" -> ImageControl::lock;
            case "unlock" -> ImageControl::unlock;
            case "event post" -> ImageControl::post;
            case "event wait" -> ImageControl::await;
            case "form team" -> ImageControl::formTeam;
            case "change team" -> ImageControl::changeTeam;
            case "end team" -> control -> c.builder().call(RuntimeEntry.END_TEAM);
            case "fail image" ->
                control -> c.builder().call(RuntimeEntry.EXIT, c.builder().i32(0));
            default -> null;
        };
        if (action != null) {
            ImageControl control = new ImageControl(c, statement);
            control.status.succeed();
            action.accept(control);
        }
        return action != null;
    }

    /** The only component of a lock, an event or a team. */
    private Value state(int operand) {
        return b.cast(c.place(operands.get(operand)).address(), RefType.of(IntegerType.I64));
    }

    private void lock() {
        Value lock = state(0);
        Value isHeld = b.compare(Comparison.NE, b.load(lock), 0);
        if (operands.size() > 1) {
            Scalars.storeConverted(c, b.not(isHeld), c.place(operands.get(1)));
            b.store(b.i64(1), lock);
        } else {
            status.unless(isHeld, STAT_LOCKED, "Already locked", () -> b.store(b.i64(1), lock));
        }
    }

    private void unlock() {
        Value lock = state(0);
        Value isFree = b.compare(Comparison.EQ, b.load(lock), 0);
        status.unless(isFree, STAT_UNLOCKED, "Variable is not locked", () -> b.store(b.i64(0), lock));
    }

    private void post() {
        Value event = state(0);
        b.store(b.add(b.load(event), 1), event);
    }

    private void await() {
        Value event = state(0);
        Value wanted = operands.size() > 1 ? b.max(c.index(operands.get(1)), b.i64(1)) : b.i64(1);
        Value left = b.sub(b.load(event), wanted);
        status.unless(
                b.compare(Comparison.LT, left, 0),
                NEVER_POSTED,
                "EVENT WAIT would never end, as there is no other image",
                () -> b.store(left, event));
    }

    private void formTeam() {
        b.store(c.index(operands.get(0)), state(1));
    }

    private void changeTeam() {
        b.call(RuntimeEntry.CHANGE_TEAM, b.load(state(0)));
    }
}
