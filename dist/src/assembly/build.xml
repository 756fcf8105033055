<?xml version="1.0" encoding="UTF-8"?>
<!-- What the pom adds to the runnable tree, unless the build is a quick one. Maven gives the properties. -->
<project name="cardhouse-dist">
  <property name="root" location="${basedir}/.."/>

  <macrodef name="publish">
    <attribute name="module"/>
    <attribute name="artifact"/>
    <attribute name="version"/>
    <sequential>
      <local name="folder"/>
      <property name="folder" location="${tree}/sdk/repository/dev/cardhouse/@{artifact}/@{version}"/>
      <copy file="${root}/@{module}/target/flattened-pom.xml" tofile="${folder}/@{artifact}-@{version}.pom"/>
      <copy todir="${folder}">
        <fileset dir="${root}/@{module}/target" includes="@{artifact}-@{version}.jar @{artifact}-@{version}-sources.jar @{artifact}-@{version}-javadoc.jar"/>
      </copy>
    </sequential>
  </macrodef>

  <target name="sdk" description="A Maven repository for plugin authors who have no checkout">
    <publish module="api" artifact="cardhouse-api" version="${cardhouse.api.version}"/>
    <publish module="host/engine" artifact="cardhouse-engine" version="${project.version}"/>
    <publish module="host/testkit" artifact="cardhouse-testkit" version="${project.version}"/>
    <checksum algorithm="SHA-1" fileext=".sha1">
      <fileset dir="${tree}/sdk/repository"/>
    </checksum>
  </target>

  <target name="zip" depends="sdk">
    <delete>
      <fileset dir="${project.build.directory}" includes="cardhouse-*.zip"/>
    </delete>
    <zip destfile="${project.build.directory}/cardhouse-${project.version}.zip" encoding="UTF-8" roundup="false">
      <zipfileset dir="${tree}" prefix="cardhouse-${project.version}" excludes="bin/cardhouse"/>
      <zipfileset dir="${tree}" prefix="cardhouse-${project.version}" includes="bin/cardhouse" filemode="755"/>
    </zip>
  </target>

  <!-- After the zip, since the archive fits only this Java and this folder. The app runs without it. -->
  <target name="full" depends="zip">
    <java classname="dev.cardhouse.dist.ClassArchive" classpath="${tree}/lib/cardhouse.jar" fork="true">
      <arg file="${tree}"/>
    </java>
  </target>

  <property name="frozen" location="src/test/frozen/api-${cardhouse.api.version}"/>
  <available property="already.frozen" file="${frozen}/frozen.jar"/>

  <target name="freeze" unless="already.frozen" description="Compiles this API version's fixture, once and for all">
    <property name="work" location="${project.build.directory}/freeze"/>
    <delete dir="${work}"/>
    <mkdir dir="${work}/classes"/>
    <javac srcdir="${frozen}" destdir="${work}/classes" release="17" encoding="UTF-8" fork="true" includeantruntime="false">
      <classpath path="${tree}/lib/cardhouse-api-${cardhouse.api.version}.jar:${tree}/lib/pf4j-${pf4j.version}.jar"/>
      <compilerarg line="-processor org.pf4j.processor.ExtensionAnnotationProcessor"/>
    </javac>
    <jar destfile="${frozen}/frozen.jar" basedir="${work}/classes" manifest="${frozen}/manifest.txt"/>
    <java classname="dev.cardhouse.dist.tools.FreezePlugin" fork="true" failonerror="true">
      <classpath path="${project.build.testOutputDirectory}:${tree}/lib/cardhouse.jar"/>
      <arg file="${frozen}"/>
      <arg file="${work}/data"/>
    </java>
  </target>

  <target name="baseline" depends="freeze">
    <copy file="${tree}/lib/cardhouse-api-${cardhouse.api.version}.jar" tofile="src/baseline/cardhouse-api.jar" overwrite="true"/>
    <copy file="${tree}/lib/cardhouse-testkit-${project.version}.jar" tofile="src/baseline/cardhouse-testkit.jar" overwrite="true"/>
  </target>

  <target name="installer-input">
    <delete dir="${installer.work}"/>
    <copy todir="${installer.work}/input" preservelastmodified="true">
      <fileset dir="${tree}" excludes="lib/cardhouse.jsa"/>
    </copy>
    <chmod file="${installer.work}/input/bin/cardhouse" perm="755"/>
    <java classname="dev.cardhouse.dist.tools.IconFiles" fork="true" failonerror="true">
      <classpath path="${project.build.testOutputDirectory}:${tree}/lib/cardhouse.jar"/>
      <jvmarg value="-Djava.awt.headless=true"/>
      <arg file="${installer.work}"/>
    </java>
    <propertyfile file="${installer.work}/file-type.properties">
      <entry key="extension" value="cardhouse"/>
      <entry key="mime-type" value="application/x-cardhouse"/>
      <entry key="description" value="Cardhouse game record"/>
      <entry key="icon" value="${installer.icon}"/>
    </propertyfile>
  </target>
</project>
