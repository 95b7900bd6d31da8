<?xml version="1.0" encoding="UTF-8"?>
<tileset name="things" tilewidth="14" tileheight="20" tilecount="2" columns="0">
 <tileoffset x="-2" y="3"/>
 <tile id="0">
  <image width="12" height="20" source="tall.png"/>
 </tile>
 <tile id="3">
  <image width="14" height="6" source="wide.png"/>
 </tile>
</tileset>
