<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>install</id>
  <!-- Not compressed: nearly all of it is jars, which are already. -->
  <formats><format>tar</format></formats>
  <files>
    <file><source>climgraph</source><outputDirectory>bin</outputDirectory><fileMode>0755</fileMode></file>
    <file><source>${project.build.directory}/climgraph.jar</source></file>
  </files>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}</directory>
      <outputDirectory/>
      <includes>
        <include>LICENSE</include>
        <include>NOTICE</include>
        <include>README.md</include>
        <include>docs/*</include>
        <include>examples/papers/*</include>
      </includes>
    </fileSet>
    <fileSet><directory>${project.build.directory}/lib</directory><outputDirectory>lib</outputDirectory></fileSet>
  </fileSets>
</assembly>
