# The pins of each port of de1_soc.sv, from bit 0 upwards. All are 3.3-V LVTTL.
set pins {
    CLOCK_50       AF14
    CLOCK2_50      AA16
    CLOCK3_50      Y26
    KEY            {AA14 AA15 W15 Y16}
    SW             {AB12 AC12 AF9 AF10 AD11 AD12 AE11 AC9 AD10 AE12}
    LEDR           {V16 W16 V17 V18 W17 W19 Y19 W20 W21 Y21}
    HEX0           {AE26 AE27 AE28 AG27 AF28 AG28 AH28}
    HEX1           {AJ29 AH29 AH30 AG30 AF29 AF30 AD27}
    HEX2           {AB23 AE29 AD29 AC28 AD30 AC29 AC30}
    HEX3           {AD26 AC27 AD25 AC25 AB28 AB25 AB22}
    HEX4           {AA24 Y23 Y24 W22 W24 V23 W25}
    HEX5           {V25 AA28 Y27 AB27 AB26 AA26 AA25}
    VGA_R          {A13 C13 E13 B12 C12 D12 E12 F13}
    VGA_G          {J9 J10 H12 G10 G11 G12 F11 E11}
    VGA_B          {B13 G13 H13 F14 H14 F15 G15 J14}
    VGA_CLK        A11
    VGA_HS         B11
    VGA_VS         D11
    VGA_BLANK_N    F10
    VGA_SYNC_N     C10
    AUD_XCK        G7
    AUD_BCLK       H7
    AUD_DACLRCK    H8
    AUD_DACDAT     J7
    AUD_ADCLRCK    K8
    FPGA_I2C_SCLK  J12
    FPGA_I2C_SDAT  K12
    PS2_CLK        AD7
    PS2_DAT        AE7
    PS2_CLK2       AD9
    PS2_DAT2       AE9
}
