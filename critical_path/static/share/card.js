/** Draws the share card. It is given only words and stars, so it cannot give away the board or its size. */

import { defaultLook } from '../page/default-look.js';
import { ICONS } from '../ui/icons.js';

/** @import { Look } from '../page/default-look.js' */

/**
 * @typedef {object} Card
 * @property {string} name
 * @property {string} date
 * @property {string} time
 * @property {number} stars
 * @property {string | null} rank
 * @property {string} address
 */

const SIDE = 1080;
const SLAB = { left: 40, top: 40, width: 1000, height: 840 };
const MARGIN = 112;
const TEXT_WIDTH = SIDE - 2 * MARGIN;
const FOOTER_MIDDLE = 980;
const LOGO = { height: 96, mostWidth: 240, timeoutMs: 3000 };

/** The slab's corners, against those of a card on the page. */
const RADIUS_SCALE = 2.8;

/** An ornament, the same on every card. The light runs from the source through each star that was earned. */
const PIPES = {
  dim: 'M760 0v90q0 40 40 40h40M1080 130H990q-40 0-40 40v50',
  dimEnds: [
    [850, 130],
    [950, 220],
  ],
  source: [156, 678],
  toStars: ['M156 678h84q40 0 40 40q0 40 40 40h170', 'M490 758h200', 'M690 758h200'],
  stars: [490, 690, 890],
  starsMiddle: 758,
};
/** The icon is 24 units wide. */
const STAR_SCALE = 6.6;

/**
 * Lays a share of one colour over another. The oldest supported browsers have no `color-mix()`, so a pixel is painted.
 * @param {string} colour @param {number} share @param {string} [ground]
 */
function blend(colour, share, ground = 'transparent') {
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement('canvas').getContext('2d'));
  Object.assign(pen, { fillStyle: ground }).fillRect(0, 0, 1, 1);
  Object.assign(pen, { fillStyle: colour, globalAlpha: share }).fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
  return `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
}

const isRightToLeft = () => getComputedStyle(document.documentElement).direction === 'rtl';

/** Places are measured from the side on which the page's lines begin. @param {number} x @param {number} [width] */
const across = (x, width = 0) => (isRightToLeft() ? SIDE - x - width : x);

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number[]} centre
 * @param {number} radius
 * @param {string} colour
 */
function disc(pen, [x, y], radius, colour) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} path
 * @param {number} width
 * @param {string} colour
 */
function pipe(pen, path, width, colour) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round' });
  pen.stroke(new Path2D(path));
}

/** @param {CanvasRenderingContext2D} pen @param {number} x @param {string} fill @param {string} edge */
function star(pen, x, fill, edge) {
  const path = new Path2D();
  const placed = new DOMMatrix().translate(x, PIPES.starsMiddle).scale(STAR_SCALE).translate(-12, -13);
  path.addPath(new Path2D(ICONS.star), placed);
  Object.assign(pen, { fillStyle: fill, strokeStyle: edge, lineWidth: 12, lineJoin: 'round' });
  pen.fill(path);
  pen.stroke(path);
}

/** @param {CanvasRenderingContext2D} pen @param {Look} look @param {number} stars */
function drawSlab(pen, look, stars) {
  const dim = blend(look.dim, 0.25, look.slab);
  const lit = PIPES.toStars.slice(0, stars).join('');
  pen.save();
  if (isRightToLeft()) pen.setTransform(-1, 0, 0, 1, SIDE, 0);
  pen.beginPath();
  pen.roundRect(SLAB.left, SLAB.top, SLAB.width, SLAB.height, Math.min(look.radius * RADIUS_SCALE, MARGIN));
  pen.fillStyle = look.slab;
  pen.fill();
  pen.clip();
  pipe(pen, PIPES.dim, 30, dim);
  for (const end of PIPES.dimEnds) disc(pen, end, 30, dim);
  pipe(pen, PIPES.toStars.slice(stars).join(''), 22, dim);
  for (const x of PIPES.stars.slice(stars)) star(pen, x, look.slab, look.dim);
  Object.assign(pen, { shadowColor: blend(look.lit, 0.6), shadowBlur: 44 });
  pipe(pen, lit, 30, look.lit);
  pipe(pen, lit, 8, blend(look.lit, 0.3, 'white'));
  disc(pen, PIPES.source, 44, look.lit);
  disc(pen, PIPES.source, 32, look.mark);
  Object.assign(pen, { shadowColor: blend(look.lamp, 0.6), shadowBlur: 40 });
  for (const x of PIPES.stars.slice(0, stars)) star(pen, x, look.lamp, look.lamp);
  pen.restore();
}

/**
 * Writes one line. A long one is set smaller, down to half its size, and past that is narrowed.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 * @param {{x?: number, y: number, room?: number, size: number, weight: number, family: string, colour: string}} style
 */
function write(pen, text, { x = MARGIN, y, room = TEXT_WIDTH, size, weight, family, colour }) {
  pen.font = `${weight} ${size}px ${family}`;
  const scale = Math.max(0.5, Math.min(1, room / pen.measureText(text).width));
  pen.font = `${weight} ${Math.floor(size * scale)}px ${family}`;
  pen.fillStyle = colour;
  pen.fillText(text, across(x), y, room);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Look} look
 * @param {Card} card
 */
function drawResult(pen, look, { date, time, rank }) {
  const drop = rank ? 0 : 40;
  write(pen, date, { y: 170, room: 600, size: 68, weight: 700, family: look.display, colour: look.lit });
  write(pen, time, { y: 446 + drop, size: 280, weight: 700, family: look.display, colour: look.mark });
  if (rank) write(pen, rank, { y: 556, size: 52, weight: 600, family: look.font, colour: look.lamp });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Look} look
 * @param {Card} card
 * @param {HTMLImageElement | null} logo
 */
function drawFooter(pen, look, { name, address }, logo) {
  let x = MARGIN;
  if (logo) {
    // Some browsers give no size for an SVG that has only a viewBox.
    const aspect = logo.naturalWidth / logo.naturalHeight || 1;
    const width = Math.min(LOGO.mostWidth, LOGO.height * aspect);
    pen.drawImage(logo, across(x, width), FOOTER_MIDDLE - width / aspect / 2, width, width / aspect);
    x += width + 28;
  }
  const room = SIDE - MARGIN - x;
  write(pen, name, { x, room, y: FOOTER_MIDDLE + 2, size: 54, weight: 700, family: look.display, colour: look.ink });
  // An address runs left to right in any language.
  write(pen, isRightToLeft() ? `\u2066${address}\u2069` : address, {
    x,
    room,
    y: FOOTER_MIDDLE + 46,
    size: 30,
    weight: 400,
    family: look.font,
    colour: look.muted,
  });
}

/**
 * @param {string} url
 * @returns {Promise<HTMLImageElement | null>} Null if it is broken or slow: the card then has the name alone.
 */
function loadLogo(url) {
  return new Promise((resolve) => {
    const image = Object.assign(new Image(), { onload: () => resolve(image), onerror: () => resolve(null), src: url });
    setTimeout(resolve, LOGO.timeoutMs, null);
  });
}

/**
 * @param {Card} card
 * @param {string} logoUrl
 * @returns {Promise<Blob | null>} A PNG, or null if the browser would not make one.
 */
export async function drawCard(card, logoUrl) {
  // The Default theme for everyone, so that the card is known at a glance.
  const [look, logo] = await Promise.all([defaultLook(), loadLogo(logoUrl)]);
  // The language decides which forms of a character are drawn.
  const { lang } = document.documentElement;
  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE, lang });
  const pen = canvas.getContext('2d');
  if (!pen) return null;
  pen.direction = isRightToLeft() ? 'rtl' : 'ltr';
  pen.fillStyle = look.bg;
  pen.fillRect(0, 0, SIDE, SIDE);
  drawSlab(pen, look, card.stars);
  drawResult(pen, look, card);
  drawFooter(pen, look, card, logo);
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/png'));
}
