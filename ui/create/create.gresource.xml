<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/pencilmark/Pencilmark/create">
    <file>batch-row.ui</file>
    <file>create-page.ui</file>
    <file>editor.ui</file>
    <file>findings.ui</file>
    <file>new-game.ui</file>
    <file>options-form.ui</file>
    <file>price-proof.ui</file>
    <file>regions-dialog.ui</file>
    <file>result-card.ui</file>
    <file>style.css</file>
    <file>generator-playback.ui</file>
    <file>welcome.ui</file>
    <file>generator-panel.ui</file>
  </gresource>
</gresources>
