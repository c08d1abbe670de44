<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/pencilmark/Pencilmark/create">
    <file>new-game.ui</file>
    <file>options-form.ui</file>
    <file>style.css</file>
    <file>welcome.ui</file>
  </gresource>
</gresources>
