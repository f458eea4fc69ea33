// SPDX-License-Identifier: GPL-2.0
/*
 * The audio core as an ALSA card. Its ring is the PCM buffer, and HEAD follows what has been
 * written, so a late writer hears silence rather than old sound.
 */
#include <linux/interrupt.h>
#include <linux/io.h>
#include <linux/mm.h>
#include <linux/mod_devicetable.h>
#include <linux/module.h>
#include <linux/timer.h>

#include <sound/core.h>
#include <sound/initval.h>
#include <sound/pcm.h>

#include "fabricade.h"

#define RATE			48000
#define FRAME_BYTES		4
#define MIN_PERIOD_FRAMES	64
#define MIN_RING_FRAMES		256
#define MAX_RING_FRAMES		65536

struct fabricade_audio {
	struct uio_info uio;
	void __iomem *regs;
	struct snd_dma_buffer ring;
	struct snd_pcm_substream *substream;
	struct timer_list overdue;

	/* Under the stream's lock. */
	u32 run; /* the last value of RUN that played */
	u32 tail; /* TAIL, when ALSA last asked */
};

static const struct snd_pcm_hardware fabricade_pcm_hardware = {
	.info = SNDRV_PCM_INFO_INTERLEAVED | SNDRV_PCM_INFO_BLOCK_TRANSFER |
		SNDRV_PCM_INFO_MMAP | SNDRV_PCM_INFO_MMAP_VALID | SNDRV_PCM_INFO_SYNC_APPLPTR |
		SNDRV_PCM_INFO_NO_REWINDS,
	.formats = SNDRV_PCM_FMTBIT_S16_LE,
	.rates = SNDRV_PCM_RATE_48000,
	.rate_min = RATE,
	.rate_max = RATE,
	.channels_min = 2,
	.channels_max = 2,
	.buffer_bytes_max = MAX_RING_FRAMES * FRAME_BYTES,
	.period_bytes_min = MIN_PERIOD_FRAMES * FRAME_BYTES,
	.period_bytes_max = MAX_RING_FRAMES * FRAME_BYTES / 2,
	.periods_min = 2,
	.periods_max = MAX_RING_FRAMES / MIN_PERIOD_FRAMES,
};

static int fabricade_pcm_open(struct snd_pcm_substream *substream)
{
	struct fabricade_audio *audio = snd_pcm_substream_chip(substream);
	struct snd_pcm_runtime *runtime = substream->runtime;
	int ret;

	runtime->hw = fabricade_pcm_hardware;
	snd_pcm_set_runtime_buffer(substream, &audio->ring);

	ret = snd_pcm_hw_constraint_minmax(runtime, SNDRV_PCM_HW_PARAM_BUFFER_SIZE,
					   MIN_RING_FRAMES, MAX_RING_FRAMES);
	if (ret < 0)
		return ret;
	ret = snd_pcm_hw_constraint_pow2(runtime, 0, SNDRV_PCM_HW_PARAM_BUFFER_SIZE);
	if (ret < 0)
		return ret;
	return snd_pcm_hw_constraint_pow2(runtime, 0, SNDRV_PCM_HW_PARAM_PERIOD_SIZE);
}

static int fabricade_pcm_close(struct snd_pcm_substream *substream)
{
	struct fabricade_audio *audio = snd_pcm_substream_chip(substream);

	del_timer_sync(&audio->overdue);
	return 0;
}

static int fabricade_pcm_prepare(struct snd_pcm_substream *substream)
{
	struct fabricade_audio *audio = snd_pcm_substream_chip(substream);

	audio->tail = 0;
	writel(substream->runtime->buffer_size, audio->regs + FAB_AUDIO_RING_FRAMES);
	writel(substream->runtime->period_size, audio->regs + FAB_AUDIO_PERIOD_FRAMES);
	return 0;
}

/* Let the core play what has been written. writel() first drains the writes to the ring. */
static int fabricade_pcm_ack(struct snd_pcm_substream *substream)
{
	struct fabricade_audio *audio = snd_pcm_substream_chip(substream);
	u32 queued = max(snd_pcm_playback_hw_avail(substream->runtime), 0L);

	writel(audio->tail + queued, audio->regs + FAB_AUDIO_HEAD);
	return 0;
}

/* Sound that runs out within a period raises no interrupt, yet ALSA must see its end. */
static void fabricade_expect_period(struct fabricade_audio *audio)
{
	unsigned long period = DIV_ROUND_UP(audio->substream->runtime->period_size * HZ, RATE);

	mod_timer(&audio->overdue, jiffies + 2 * period + 1);
}

static int fabricade_pcm_trigger(struct snd_pcm_substream *substream, int command)
{
	struct fabricade_audio *audio = snd_pcm_substream_chip(substream);

	switch (command) {
	case SNDRV_PCM_TRIGGER_START:
		fabricade_pcm_ack(substream);
		audio->run = audio->run % U32_MAX + 1;
		writel(audio->run, audio->regs + FAB_AUDIO_RUN);
		fabricade_expect_period(audio);
		return 0;
	case SNDRV_PCM_TRIGGER_STOP:
		writel(0, audio->regs + FAB_AUDIO_RUN);
		return 0;
	default:
		return -EINVAL;
	}
}

static snd_pcm_uframes_t fabricade_pcm_pointer(struct snd_pcm_substream *substream)
{
	struct fabricade_audio *audio = snd_pcm_substream_chip(substream);
	snd_pcm_uframes_t ring_frames = substream->runtime->buffer_size;

	/* Until the core has started this run, TAIL is the last one's. */
	if (readl(audio->regs + FAB_AUDIO_RUNNING) == audio->run) {
		u32 taken = readl(audio->regs + FAB_AUDIO_TAIL) - audio->tail;

		/* A whole turn of the ring would look like none. */
		if (taken >= ring_frames)
			return SNDRV_PCM_POS_XRUN;
		audio->tail += taken;
	}
	return audio->tail & (ring_frames - 1);
}

static int fabricade_pcm_mmap(struct snd_pcm_substream *substream, struct vm_area_struct *vma)
{
	vma->vm_page_prot = pgprot_writecombine(vma->vm_page_prot);
	return vm_iomap_memory(vma, substream->runtime->dma_addr, substream->runtime->dma_bytes);
}

static const struct snd_pcm_ops fabricade_pcm_ops = {
	.open = fabricade_pcm_open,
	.close = fabricade_pcm_close,
	.prepare = fabricade_pcm_prepare,
	.trigger = fabricade_pcm_trigger,
	.pointer = fabricade_pcm_pointer,
	.ack = fabricade_pcm_ack,
	.mmap = fabricade_pcm_mmap,
};

static void fabricade_period_elapsed(struct fabricade_audio *audio)
{
	struct snd_pcm_substream *substream = audio->substream;
	unsigned long flags;

	snd_pcm_stream_lock_irqsave(substream, flags);
	if (substream->runtime && snd_pcm_running(substream)) {
		fabricade_expect_period(audio);
		snd_pcm_period_elapsed_under_stream_lock(substream);
	}
	snd_pcm_stream_unlock_irqrestore(substream, flags);
}

static irqreturn_t fabricade_period_interrupt(int irq, void *audio)
{
	fabricade_period_elapsed(audio);
	return IRQ_HANDLED;
}

static void fabricade_period_overdue(struct timer_list *timer)
{
	fabricade_period_elapsed(container_of(timer, struct fabricade_audio, overdue));
}

static int fabricade_map_ring(struct device *dev, struct snd_dma_buffer *ring)
{
	phys_addr_t window;
	int ret;

	ret = fabricade_window_base(dev, &window);
	if (ret)
		return ret;
	ring->addr = window + FAB_AUDIO_REGION_OFFSET;
	ring->bytes = MAX_RING_FRAMES * FRAME_BYTES;
	ring->area = devm_memremap(dev, ring->addr, ring->bytes, MEMREMAP_WC);
	return PTR_ERR_OR_ZERO(ring->area);
}

static int fabricade_alsa_probe(struct platform_device *pdev)
{
	struct device *dev = &pdev->dev;
	struct fabricade_audio *audio;
	struct snd_card *card;
	struct snd_pcm *pcm;
	int irq, ret;

	ret = snd_devm_card_new(dev, SNDRV_DEFAULT_IDX1, "Fabricade", THIS_MODULE, sizeof(*audio),
				&card);
	if (ret)
		return ret;
	strscpy(card->driver, "Fabricade", sizeof(card->driver));
	strscpy(card->shortname, "Fabricade", sizeof(card->shortname));
	strscpy(card->longname, "Fabricade audio core", sizeof(card->longname));
	audio = card->private_data;
	timer_setup(&audio->overdue, fabricade_period_overdue, 0);

	audio->regs = fabricade_map_registers(pdev, FAB_AUDIO_CORE_ID);
	if (IS_ERR(audio->regs))
		return PTR_ERR(audio->regs);
	audio->run = readl(audio->regs + FAB_AUDIO_RUN);
	writel(0, audio->regs + FAB_AUDIO_RUN);
	ret = fabricade_map_ring(dev, &audio->ring);
	if (ret)
		return ret;

	ret = snd_pcm_new(card, "Line out", 0, 1, 0, &pcm);
	if (ret)
		return ret;
	strscpy(pcm->name, "Line out", sizeof(pcm->name));
	pcm->private_data = audio;
	snd_pcm_set_ops(pcm, SNDRV_PCM_STREAM_PLAYBACK, &fabricade_pcm_ops);
	audio->substream = pcm->streams[SNDRV_PCM_STREAM_PLAYBACK].substream;

	irq = platform_get_irq(pdev, 0);
	if (irq < 0)
		return irq;
	ret = devm_request_irq(dev, irq, fabricade_period_interrupt, 0, "fabricade-audio", audio);
	if (ret)
		return ret;
	card->sync_irq = irq;

	ret = fabricade_register_uio(pdev, &audio->uio, "fabricade-audio");
	if (ret)
		return ret;
	return snd_card_register(card);
}

static const struct of_device_id fabricade_alsa_matches[] = {
	{ .compatible = "fabricade,audio" },
	{ }
};

struct platform_driver fabricade_alsa_driver = {
	.probe = fabricade_alsa_probe,
	.driver = {
		.name = "fabricade-alsa",
		.of_match_table = fabricade_alsa_matches,
		.suppress_bind_attrs = true,
	},
};
