package dev.jfortran.maven.files;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Lets one build at a time work in a folder, whether the others are threads or processes. */
public final class FolderLock {
    private FolderLock() {}

    /** What to do while the lock is held. */
    public interface Work<T> {
        T run() throws IOException;
    }

    /** Waits for the lock that {@code lockFile} stands for. The system releases it if this process dies. */
    public static <T> T holding(Path lockFile, Work<T> work) throws IOException {
        Folders.createParent(lockFile);
        // A file lock belongs to the whole process, so threads queue on a monitor first. An interned string is the
        // one monitor that copies of this plugin in different class loaders share.
        String monitor = Folders.parentOf(lockFile)
                .toRealPath()
                .resolve(lockFile.getFileName())
                .toString()
                .intern();
        synchronized (monitor) {
            try (FileChannel channel =
                    FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                channel.lock();
                return work.run();
            }
        }
    }
}
