<?xml version="1.0" encoding="UTF-8"?>
<tileset name="sheet" tilewidth="8" tileheight="8" spacing="1" margin="2" tilecount="6" columns="3">
 <image source="sheet.png" trans="ff00ff" width="30" height="21"/>
 <tile id="1" type="ledge">
  <properties>
   <property name="slippery" type="bool" value="true"/>
   <property name="value" type="int" value="1"/>
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="8" height="2"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="100"/>
   <frame tileid="2" duration="200"/>
   <frame tileid="0" duration="100"/>
  </animation>
 </tile>
</tileset>
