<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/pencilmark/Pencilmark/learn">
    <file>drill-view.ui</file>
    <file>learn.css</file>
    <file>lesson-view.ui</file>
    <file>overview.ui</file>
    <file>worksheet-dialog.ui</file>
  </gresource>
</gresources>
