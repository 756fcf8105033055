<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cardhouse</groupId>
    <artifactId>cardhouse</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>cardhouse-dist</artifactId>

  <name>Cardhouse distribution</name>
  <description>Launchers, packages, end-to-end tests and benchmarks.</description>

  <properties>
    <tree>${project.build.directory}/cardhouse</tree>
    <!-- Names a file in src/test/jvm. The profiles below change it. -->
    <screen>none</screen>
    <screen.args>${project.basedir}/src/test/jvm/${screen}.args</screen.args>
    <!-- The launcher must run on a Java that is too old, to say so. -->
    <maven.compiler.release>8</maven.compiler.release>
    <maven.compiler.testRelease>17</maven.compiler.testRelease>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cardhouse</groupId>
      <artifactId>cardhouse-app</artifactId>
    </dependency>

    <!-- "provided" keeps the games out of lib/ and off the class path: they go to plugins/. -->
    <dependency>
      <groupId>dev.cardhouse</groupId>
      <artifactId>the-house</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.cardhouse</groupId>
      <artifactId>freecell-reserve</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.cardhouse</groupId>
      <artifactId>freecell</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.cardhouse</groupId>
      <artifactId>klondike</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.cardhouse</groupId>
      <artifactId>spider</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.cardhouse</groupId>
      <artifactId>golf</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.cardhouse</groupId>
      <artifactId>pyramid</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-swing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.github.caciocavallosilano</groupId>
      <artifactId>cacio-tta</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <!-- Newer JDKs warn that Java 8 is obsolete. -->
            <arg>-Xlint:-options</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <mainClass>dev.cardhouse.dist.Launcher</mainClass>
              <addClasspath>true</addClasspath>
            </manifest>
            <manifestEntries>
              <!-- FlatLaf loads a native library, of which Java 24 and later would warn. -->
              <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <executions>
          <execution>
            <id>no-stale-jars</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>clean</goal>
            </goals>
            <configuration>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset>
                  <directory>${tree}</directory>
                </fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <configuration>
          <appendAssemblyId>false</appendAssemblyId>
          <attach>false</attach>
          <!-- One character means real file times, by which Java tells that a class archive is stale. -->
          <outputTimestamp>-</outputTimestamp>
        </configuration>
        <executions>
          <execution>
            <id>tree</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <finalName>cardhouse</finalName>
              <descriptors>
                <descriptor>src/assembly/tree.xml</descriptor>
              </descriptors>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <argLine>"@${screen.args}"</argLine>
          <systemPropertyVariables>
            <cardhouse.tree>${tree}</cardhouse.tree>
            <cardhouse.screen.args>${screen.args}</cardhouse.screen.args>
          </systemPropertyVariables>
          <environmentVariables>
            <!-- No test may reach a developer's own games, and some name files with accents. -->
            <CARDHOUSE_DATA>${project.build.directory}/test-data</CARDHOUSE_DATA>
            <LC_ALL>C.UTF-8</LC_ALL>
          </environmentVariables>
          <classpathDependencyExcludes>
            <exclude>dev.cardhouse:the-house</exclude>
            <exclude>dev.cardhouse:freecell-reserve</exclude>
            <exclude>dev.cardhouse:freecell</exclude>
            <exclude>dev.cardhouse:klondike</exclude>
            <exclude>dev.cardhouse:spider</exclude>
            <exclude>dev.cardhouse:golf</exclude>
            <exclude>dev.cardhouse:pyramid</exclude>
          </classpathDependencyExcludes>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Cacio leans on internals that later JDKs have dropped. -->
    <profile>
      <id>virtual-screen</id>
      <activation>
        <jdk>[17,18)</jdk>
      </activation>
      <properties>
        <screen>virtual</screen>
      </properties>
    </profile>
    <profile>
      <id>real-screen</id>
      <activation>
        <property>
          <name>display</name>
        </property>
      </activation>
      <properties>
        <screen>real</screen>
      </properties>
    </profile>
  </profiles>
</project>
