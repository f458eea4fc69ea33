# Timing constraints. A build without the console has only the cores' clock.

create_clock -name CLOCK_50 -period 20.000 [get_ports CLOCK_50]
create_clock -name CLOCK2_50 -period 20.000 [get_ports CLOCK2_50]
create_clock -name CLOCK3_50 -period 20.000 [get_ports CLOCK3_50]
derive_pll_clocks

set pixel_pin [get_pins -compatibility_mode -nowarn {*u_pixel_pll|*|divclk}]
if {[get_collection_size $pixel_pin] > 0} {
    # The ADV7123 takes its inputs on the inverted pixel clock. The syncs go straight to the socket.
    create_generated_clock -name VGA_CLK -source $pixel_pin -invert [get_ports VGA_CLK]
    set dac_inputs [get_ports {VGA_R[*] VGA_G[*] VGA_B[*] VGA_BLANK_N}]
    set_output_delay -clock VGA_CLK -max 1.0 $dac_inputs
    set_output_delay -clock VGA_CLK -min -2.0 $dac_inputs

    # All that passes between these goes through synchronizer.sv or crossing_fifo.sv.
    set_clock_groups -asynchronous \
        -group [get_clocks {*u_core_pll|*}] \
        -group [get_clocks {*u_pixel_pll|* VGA_CLK}] \
        -group [get_clocks {*u_audio_pll|*}]

    # A Gray code crosses safely only if its bits arrive within one clock of each other.
    set_net_delay -max 6.0 -from [get_registers {*u_crossing|*_gray_q*}] \
        -to [get_registers {*u_crossing|*unsettled_q*}]
}

derive_clock_uncertainty

# These are synchronized inside, or are slow: the codec's pins change 160 ns from the edge that
# takes them, and all leave from one clock's registers.
set_false_path -from [get_ports {KEY[*] SW[*] PS2_* FPGA_I2C_*}]
set_false_path -to [get_ports {LEDR[*] HEX* PS2_* FPGA_I2C_* AUD_* VGA_HS VGA_VS}]
