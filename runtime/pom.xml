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
    <!-- -Dpack.skip gives a larger jar with line numbers, for stepping through the engine. -->
    <pack.skip>false</pack.skip>
    <api.release>8</api.release>
    <maven.compiler.release/>
    <maven.compiler.source>8</maven.compiler.source>
    <maven.compiler.target>8</maven.compiler.target>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <createMissingPackageInfoClass>false</createMissingPackageInfoClass>
        </configuration>
        <executions>
          <!--
            Under release 8, javac warns that @NullMarked may also stand on a module, and nothing silences that.
            So the file that carries it is compiled apart: to the same bytecode, against the running JDK.
          -->
          <execution>
            <id>default-compile</id>
            <configuration>
              <release>${api.release}</release>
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
          <!-- The jar is packed in place afterwards, so the last build's is never up to date. -->
          <forceCreation>true</forceCreation>
          <archive>
            <addMavenDescriptor>false</addMavenDescriptor>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <dependencies>
          <dependency>
            <groupId>org.ow2.asm</groupId>
            <artifactId>asm-tree</artifactId>
            <version>9.10.1</version>
          </dependency>
        </dependencies>
        <executions>
          <execution>
            <id>pack-jar</id>
            <phase>package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <skip>${pack.skip}</skip>
              <executable>${java.home}/bin/java</executable>
              <includePluginDependencies>true</includePluginDependencies>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>${project.basedir}/src/build/PackJar.java</argument>
                <argument>${project.build.directory}/${project.build.finalName}.jar</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>lint</id>
      <properties>
        <!-- Error Prone reads @NullMarked wherever it is. The plain build holds the code to Java 8's classes. -->
        <api.release/>
      </properties>
    </profile>
  </profiles>
</project>
