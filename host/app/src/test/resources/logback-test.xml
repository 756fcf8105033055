<configuration>
  <!-- These tests provoke warnings on purpose, and check what the player is told. -->
  <root level="OFF"/>
</configuration>
