package dev.jfortran.api;

import dev.jfortran.api.model.CRequest;
import dev.jfortran.api.model.CResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

/** LLVM's tools and the runtime library. Thread-safe; nothing is unpacked until it is needed. */
public final class NativeTools {
  /** The Maven coordinates of the jar that {@link #unpackLlvm} takes. */
  public static final String LLVM_COORDINATES = "org.bytedeco:llvm:jar:linux-x86_64:20.1.7-1.5.12";

  /**
   * @param llvmHome gives the folder with LLVM's {@code bin}; called at most once, on any thread
   * @param cacheDirectory where the runtime library is unpacked
   */
  public NativeTools(Callable<Path> llvmHome, Path cacheDirectory) {}

  /** {@code jfortran} in the user's cache folder. */
  public static Path defaultCacheDirectory() {
    throw new UnsupportedOperationException();
  }

  /** Unpacks LLVM into the cache unless it is there, and returns its home. Safe between processes. */
  public static Path unpackLlvm(Callable<Path> jar, Path cacheDirectory) throws IOException {
    throw new UnsupportedOperationException();
  }

  /** Fails, with the reason in plain words, where the built-in compiler cannot work. */
  public static void requireSupportedPlatform() throws IOException {
    throw new UnsupportedOperationException();
  }

  /** Compiles one C file with clang. */
  public CResult compileC(CRequest request) throws IOException {
    throw new UnsupportedOperationException();
  }

  /** Writes a deterministic archive afresh. */
  public void archive(List<Path> objects, Path archive) throws IOException {
    throw new UnsupportedOperationException();
  }
}
