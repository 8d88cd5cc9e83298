<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.jfortran.it.chain</groupId>
    <artifactId>libraries</artifactId>
    <version>1.0</version>
  </parent>
  <artifactId>middle</artifactId>
  <packaging>fortran</packaging>

  <dependencies>
    <dependency>
      <groupId>dev.jfortran.it.chain</groupId>
      <artifactId>low</artifactId>
      <version>1.0</version>
    </dependency>
  </dependencies>
</project>
