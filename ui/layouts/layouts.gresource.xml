<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/pencilmark/Pencilmark/layouts">
    <file>experiment.ui</file>
    <file>explorer.ui</file>
    <file>gallery-view.ui</file>
    <file>layout-intro.ui</file>
    <file>layouts-page.ui</file>
    <file>sample-card.ui</file>
    <file>square-chooser.ui</file>
    <file>layouts.css</file>
  </gresource>
  <gresource prefix="/org/pencilmark/Pencilmark/icons/scalable/actions">
    <file>layouts-symbolic.svg</file>
  </gresource>
</gresources>
