# SPDX-License-Identifier: (GPL-2.0-only OR BSD-2-Clause)
%YAML 1.2
---
$id: http://devicetree.org/schemas/fabricade,board.yaml#
$schema: http://devicetree.org/meta-schemas/core.yaml#

title: Fabricade's boards

maintainers:
  - The Fabricade project <fabricade@project.invalid>

description:
  Programs tell by these that they are on a board. The alias "fabric" is there
  only if a bitstream was loaded.

properties:
  $nodename:
    const: /

  compatible:
    oneOf:
      - items:
          - const: fabricade,de1-soc
          - const: altr,socfpga-cyclone5
          - const: altr,socfpga
      - items:
          - const: fabricade,virtual-board
          - const: arm,vexpress,v2p-ca9
          - const: arm,vexpress

additionalProperties: true
