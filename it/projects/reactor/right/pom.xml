<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.jfortran.it.reactor</groupId>
    <artifactId>reactor</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>right</artifactId>
  <packaging>fortran</packaging>

  <dependencies>
    <dependency>
      <groupId>dev.jfortran.it.reactor</groupId>
      <artifactId>base</artifactId>
      <version>1.0</version>
    </dependency>
  </dependencies>
</project>
