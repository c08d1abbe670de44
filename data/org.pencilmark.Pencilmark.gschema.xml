<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="pencilmark">
  <schema id="org.pencilmark.Pencilmark.window" path="/org/pencilmark/Pencilmark/window/">
    <key name="width" type="i"><default>1120</default><summary>Window width</summary></key>
    <key name="height" type="i"><default>820</default><summary>Window height</summary></key>
    <key name="maximized" type="b"><default>false</default><summary>Window is maximized</summary></key>
  </schema>
  <schema id="org.pencilmark.Pencilmark.play" path="/org/pencilmark/Pencilmark/play/">
    <key name="show-timer" type="b"><default>true</default><summary>Show the timer</summary></key>
    <key name="show-counts" type="b"><default>true</default><summary>Count the digits left</summary></key>
    <key name="show-conflicts" type="b"><default>true</default><summary>Mark conflicts</summary></key>
    <key name="show-struck" type="b"><default>false</default><summary>Show struck candidates</summary></key>
    <key name="show-mistakes" type="b"><default>false</default><summary>Mark mistakes at once</summary></key>
    <key name="show-labels" type="b"><default>false</default><summary>Always number the rows and columns</summary></key>
    <key name="classic-candidates" type="b"><default>true</default><summary>Show all candidates in a classic puzzle</summary></key>
    <key name="clue-candidates" type="b"><default>false</default><summary>Show all candidates in a puzzle of clue cells</summary></key>
    <key name="short-path" type="b"><default>true</default><summary>Solve by a short path, not the easiest</summary></key>
    <key name="what-if" type="b"><default>false</default><summary>Show forcing chains on a ghost board</summary></key>
    <key name="unused-techniques" type="as"><default>[]</default><summary>Ids of the techniques that hints and solutions avoid</summary></key>
    <key name="speed" type="d">
      <range min="0.25" max="16"/>
      <default>1</default>
      <summary>Speed of the animated solution</summary>
    </key>
  </schema>
</schemalist>
