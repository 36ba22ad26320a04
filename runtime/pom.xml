<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.detent</groupId>
    <artifactId>detent-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>detent-runtime</artifactId>
  <name>Detent runtime</name>
  <description>The annotations, and the engine that generated machines run on.</description>

  <properties>
    <maven.compiler.release/>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <!--
            Under release 8, javac warns that @NullMarked may also stand on a module, and nothing silences that.
            So the two files that carry it are compiled apart: to the same bytecode, against the running JDK.
          -->
          <execution>
            <id>default-compile</id>
            <configuration>
              <release>8</release>
              <excludes>
                <exclude>**/package-info.java</exclude>
              </excludes>
            </configuration>
          </execution>
          <execution>
            <id>package-annotations</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <source>8</source>
              <target>8</target>
              <proc>none</proc>
              <includes>
                <include>**/package-info.java</include>
              </includes>
            </configuration>
          </execution>
          <!-- The descriptor alone needs release 9, and so does not have to mention JSpecify. -->
          <execution>
            <id>module-descriptor</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <release>9</release>
              <proc>none</proc>
              <compileSourceRoots>
                <root>${project.basedir}/src/main/module</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <addMavenDescriptor>false</addMavenDescriptor>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
