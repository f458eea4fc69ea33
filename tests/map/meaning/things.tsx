<?xml version="1.0" encoding="UTF-8"?>
<tileset name="things" tilewidth="16" tileheight="16" objectalignment="center">
 <image source="../cases/art/solid.png" width="64" height="32"/>
 <tile id="2" type="coin">
  <properties>
   <property name="worth" type="int" value="10"/>
   <property name="shiny" type="bool" value="true"/>
  </properties>
  <objectgroup><object id="1" x="0" y="0" width="4" height="4"/></objectgroup>
 </tile>
</tileset>
