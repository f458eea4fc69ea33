# SPDX-License-Identifier: (GPL-2.0-only OR BSD-2-Clause)
%YAML 1.2
---
$id: http://devicetree.org/schemas/fabricade,core.yaml#
$schema: http://devicetree.org/meta-schemas/core.yaml#

title: Fabricade's cores

maintainers:
  - The Fabricade project <fabricade@project.invalid>

description:
  Each core has one page of registers. All but the system block have an
  interrupt, and reach memory only by offsets into one shared window.

properties:
  compatible:
    enum:
      - fabricade,audio
      - fabricade,draw
      - fabricade,life
      - fabricade,qlearn
      - fabricade,system
      - fabricade,video

  reg:
    maxItems: 1

  interrupts:
    description: A pulse, so its trigger is the rising edge.
    maxItems: 1

  memory-region:
    description: The whole window, reserved with no-map.
    maxItems: 1

required:
  - compatible
  - reg

if:
  properties:
    compatible:
      contains:
        const: fabricade,system
then:
  properties:
    interrupts: false
    memory-region: false
else:
  required:
    - interrupts
    - memory-region

additionalProperties: false

examples:
  - |
    accelerator@2000 {
        compatible = "fabricade,life";
        reg = <0x2000 0x1000>;
        interrupts = <0 42 1>;
        memory-region = <&window>;
    };
