<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.jfortran.it.chain</groupId>
  <artifactId>consumer</artifactId>
  <version>1.0</version>
  <packaging>fortran</packaging>

  <repositories>
    <repository>
      <id>remote</id>
      <url>file://${session.executionRootDirectory}/../remote</url>
    </repository>
  </repositories>

  <dependencies>
    <dependency>
      <groupId>dev.jfortran.it.chain</groupId>
      <artifactId>high</artifactId>
      <version>1.0-SNAPSHOT</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.jfortran</groupId>
        <artifactId>fortran-maven-plugin</artifactId>
        <version>@project.version@</version>
        <extensions>true</extensions>
      </plugin>
      <plugin>
        <!-- Makes the local repository forget the libraries, so that each compiler's build downloads them. -->
        <artifactId>maven-clean-plugin</artifactId>
        <version>3.5.0</version>
        <configuration>
          <filesets>
            <fileset>
              <directory>${settings.localRepository}/dev/jfortran/it/chain</directory>
            </fileset>
          </filesets>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
