function tt(e,...t){e.replaceChildren(...t.filter(Boolean))}function et(e,t,n){for(let[r,o]of Object.entries(t))typeof o=="function"?e.addEventListener(r.slice(2),o):o===!0?e.setAttribute(r,r.startsWith("aria-")?"true":""):o!==!1&&o!==null&&o!==void 0&&e.setAttribute(r,String(o));return tt(e,...n),e}function i(e,t={},...n){return et(document.createElement(e),t,n)}function k(e,t={},...n){return et(document.createElementNS("http://www.w3.org/2000/svg",e),t,n)}function v(e,t){e.textContent!==t&&(e.textContent=t)}var nt=matchMedia("(pointer: coarse)").matches;addEventListener("pointerdown",()=>nt=!0,!0);addEventListener("keydown",()=>nt=!1,!0);var Gt=matchMedia("(prefers-reduced-motion: reduce)");function rt(e){let t="";return(n,r)=>{let o=JSON.stringify([n]);o!==t&&(t=o,tt(e,...r()))}}var Ot=["background","surface","text","muted","accent","board","lit","lamp","font","radius"],F=Ot.map(e=>`--critical-path-${e}`);function C(e){let t=getComputedStyle(e),n=F.map(r=>[r,t.getPropertyValue(r)]);return Object.fromEntries(n.filter(([,r])=>r))}var P={back:"Back",close:"Close",cancel:"Cancel",loading:"Loading…",tryAgain:"Try again",theme:"Theme",unreachable:"Couldn't reach the server. Check your connection and try again.",notLoaded:"That didn't load",notLoadedWhy:"Check your connection, then reload the page.",streak:e=>`${e}-day Stim Streak`,xp:e=>`${e.toLocaleString("en-US")} Stim XP`,nextBoard:e=>`Next board at ${e}`,size:e=>`${e}×${e}`};var ot={saving:"Saving…",saved:"Saved",safe:"Your win is safe on this device, and you can close this tab. It will be sent by your next visit.",keepOpen:"Keep this page open until your win is saved.",signInNeeded:"Your win is kept on this device. Sign in to save it.",signIn:"Sign in",storageDenied:"This browser isn't letting the game store anything. Keep this page open until your win is saved.",corrections:{duplicate:"Another game of yours was saved first for that day, so its result is the one that counts.",rejected:"The server couldn't confirm your last solve, so it isn't counted. Whoever runs this site can restore the day.",too_late:"A win from over 30 days ago arrived too late to count. Whoever runs this site can restore the day."}};var S={practice:"Practice",ready:"Map today's path",readyPractice:"Ready when you are",goal:"Turn the pipes until the light reaches every tile.",resumable:"Your board is just as you left it.",start:"Start",resume:"Resume",yesterday:"Finish yesterday's board",calm:"Calm mode: hide the clock",sound:"Sound: lamps play notes",help:"How to play",paused:"Paused",pausedWhy:"Take your time. The board will wait.",locked:"You already mapped today's path",solvedBoard:"Your solved board",levelSelect:"Level Select",today:"Go to today's board"};var G={states:{ready:{title:S.ready,lead:"One board. About two minutes.",action:"Play"},playing:{title:"Your board is waiting",lead:"It is just as you left it.",action:"Continue"},done:{title:S.locked,lead:"",action:"See result"}},yesterday:"Yesterday's board can still be finished.",menu:"More",links:{stats:["Stats","Streaks and times"],practice:["Practice","No clock, no limit"],settings:["Settings","Reminder, account"]}};var c={ready:S.ready,playing:G.states.playing.title,done:S.locked,about:G.states.ready.lead,streak:P.streak,xp:P.xp,saving:ot.saving,failed:"Couldn't open the game. Try again.",blocked:"Allow pop-ups for this site to open the game.",close:P.close};var st=e=>String(e).padStart(2,"0");function at(e){let t=Math.floor(e/1e3),n=Math.floor(t/60);return`${n<60?n:`${Math.floor(n/60)}:${st(n%60)}`}:${st(t%60)}`}var re=new Intl.DateTimeFormat("en-US",{weekday:"long",month:"long",day:"numeric",timeZone:"UTC"}),oe=new Intl.DateTimeFormat(void 0,{hour:"numeric",minute:"2-digit"});function $t(){return k("svg",{viewBox:"0 0 60 60","aria-hidden":!0},k("path",{class:"rest",d:"M50 30v20H30M50 10H30M10 50V30"}),k("path",{class:"gaps",d:"M30 30h20M10 10h20M10 30h20"}),k("path",{d:"M30 10v20"}),k("circle",{cx:30,cy:30,r:6.5}))}function Ct({me:e,saving:t}){let n=e?.today?.elapsed_ms;return[n?at(n):!e?.today&&c.about,e?.streak&&c.streak(e.streak),e?.xp&&c.xp(e.xp),t&&c.saving].filter(Boolean)}function it(e){let[t,n,r]=[i("span",{class:"name"}),i("b"),i("span",{class:"detail"})],o=i("span",{class:"words"},t," ",n," ",r),s=i("button",{type:"button",part:"tile",onclick:e},$t(),o),a=rt(r);return{element:s,update(d,g){let h=g.me?.state??"ready";s.dataset.state=h,v(t,d),v(n,c[h]);let y=Ct(g),b=y.map((p,W)=>i("span",{},W<y.length-1?`${p} ·`:`${p}`));a(y,()=>b.flatMap(p=>[p," "]))}}}var ct=new URL("../..",import.meta.url),j=ct.origin,l=ct.href.slice(0,-1);async function B(e,t){let n=await fetch(e,{cache:"no-store",signal:AbortSignal.timeout(15e3),...t});if(n.ok)return n.json();let{code:r,message:o=""}=(await n.json().catch(()=>null))?.error??{};throw Object.assign(new Error(`${e} answered ${n.status}. ${o}`),{status:n.status,code:r})}function L(e,t,n){return B(l+e,{method:n?"POST":"GET",headers:{...t&&{"Critical-Path-Token":t},...!!n&&{"Content-Type":"application/json"}},body:JSON.stringify(n),credentials:"same-origin"})}var lt=`/* The Default theme, in the game and on the host's tile. \`--fitted-*\` is the host's palette, as ui/palette.js fits it. */

:root,
[data-theme='default'] {
  --own-bg: light-dark(#f7f3ea, #09161b);
  --own-surface: light-dark(#fffdf8, #13272f);
  --own-ink: light-dark(#13282f, #edf4f2);
  --own-muted: light-dark(#4f6167, #a2b8bd);
  --own-accent: light-dark(#076a6b, #4fdcca);
  --own-warn: light-dark(#a3321c, #ffab9c);
  --own-star: light-dark(#a86a00, #ffcf5c);
  --own-slab: #10262e;
  --own-lit: #2fd0bd;
  --own-lamp: #ffcf5c;
  --own-fault: #ff8f80;

  --bg: var(--fitted-bg, var(--critical-path-background, var(--own-bg)));
  --surface: var(--fitted-surface, var(--critical-path-surface, var(--own-surface)));
  --soft: var(--fitted-soft, light-dark(#ebe5d7, #1c3640));
  --ink: var(--fitted-ink, var(--critical-path-text, var(--own-ink)));
  --muted: var(--fitted-muted, var(--critical-path-muted, var(--own-muted)));
  --accent: var(--fitted-accent, var(--accent-fill));
  --accent-fill: var(--fitted-accent-fill, var(--critical-path-accent, var(--own-accent)));
  --on-accent: var(--fitted-on-accent, var(--bg));
  --warn: var(--fitted-warn, var(--own-warn));
  --star: var(--fitted-star, var(--own-star));

  --slab: var(--critical-path-board, var(--own-slab));
  --tile: var(--fitted-tile, #193640);
  --dim: var(--fitted-dim, #6d8a94);
  --lit: var(--fitted-lit, var(--critical-path-lit, var(--own-lit)));
  --lamp: var(--fitted-lamp, var(--critical-path-lamp, var(--own-lamp)));
  --fault: var(--fitted-fault, var(--own-fault));
  --mark: var(--fitted-mark, #fff);

  --radius: var(--fitted-radius, var(--critical-path-radius, 1.25rem));
  --font: var(--critical-path-font, system-ui, 'Segoe UI', Roboto, 'Noto Sans', sans-serif);
  --display: var(--critical-path-font, ui-serif, 'Iowan Old Style', Charter, Georgia, 'Noto Serif', serif);
}
`;var w=[0,0,0],f=[255,255,255],_=4.5,z=3,M=e=>`rgb(${e.join(" ")})`,m=(e,t,n)=>e.map((r,o)=>Math.round(r+(t[o]-r)*n));function T(e,t,n){e.style.backgroundColor="",e.style.backgroundColor=`color-mix(in srgb, ${t}, ${t})`;let r=/^color\(srgb (.*)\)$/.exec(getComputedStyle(e).backgroundColor)?.[1];if(!r)return null;let[o,s,a,d=1]=r.split(/[ /]+/).map(g=>Math.min(1,Math.max(0,+g||0)));return m(n,[255*o,255*s,255*a],d)}function dt(e){let[t,n,r]=e.map(o=>o<=10?o/255/12.92:((o/255+.055)/1.055)**2.4);return .2126*t+.7152*n+.0722*r}function x(e,t){let n=(dt(e)+.05)/(dt(t)+.05);return Math.max(n,1/n)}var u=e=>x(e,f)>x(e,w),E=e=>u(e)?f:w;function A(e,t,n){let r=E(t[0]);for(let o=0;o<1;o+=.02){let s=m(e,r,o);if(t.every(a=>x(s,a)>=n))return s}return r}function q(e,t){let n=E(e),r=m(e,n,t);return x(r,n)>=7?r:m(e,E(n),t)}function Mt(e,t,n){let r=e("background")??e("surface"),o=e("text"),s=r?u(r):o?!u(o):n,a=r??t("bg",s),d=e("surface")??(r?s?q(a,.05):m(a,f,.6):t("surface",s)),g=q(s?d:a,.06),h=(p,W=_)=>A(p,[a,d,g],W),y=h(o??t("ink",s)),b=e("accent")??h(t("accent",s));return{bg:a,surface:d,soft:g,ink:y,muted:h(e("muted")??(o?m(y,a,.3):t("muted",s))),accent:h(b),"accent-fill":b,"on-accent":[a,y].find(p=>x(p,b)>=_)??E(b),warn:h(t("warn",s)),star:h(t("star",s),z)}}function At(e,t){let n=e("board")??t("slab",!0),r=E(n),o=q(n,.07),s=a=>A(a,[n,o],z);return{mark:r,tile:o,dim:s(m(n,r,.35)),lit:s(e("lit")??t("lit",!0)),lamp:s(e("lamp")??t("lamp",!0)),fault:s(t("fault",!0))}}function ht(e,t){let n=(s,a)=>(e.style.colorScheme=a?"dark":"light",T(e,`var(${s})`,a?w:f)),r=s=>n(`--critical-path-${s}`,t),o=(s,a)=>n(`--own-${s}`,a)??w;return{...Mt(r,o,t),...At(r,o)}}function J(e){for(let t of[...e.style])t.startsWith("--fitted-")&&e.style.removeProperty(t);delete e.dataset.onlyScheme}function ut(e){J(e);let t=i("span",{hidden:!0});e.append(t);let[n,r]=[ht(t,!1),ht(t,!0)];t.remove();for(let s of Object.keys(n))e.style.setProperty(`--fitted-${s}`,`light-dark(${M(n[s])}, ${M(r[s])})`);u(n.bg)===u(r.bg)&&(e.dataset.onlyScheme=u(n.bg)?"dark":"light"),getComputedStyle(e).getPropertyValue("--critical-path-radius")==="0"&&e.style.setProperty("--fitted-radius","0px")}var Rt=/(^|,\s*)(:root|html)(?![\w-])/g,pt=[];function K(e){if(e instanceof CSSFontFaceRule&&pt.push(e),e instanceof CSSStyleRule){let n=[...e.style].filter(o=>o.startsWith("--")).map(o=>`${o}: ${e.style.getPropertyValue(o)};`),r=[...e.cssRules].map(K);return`${e.selectorText.replace(Rt,"$1.root")} { ${n.join("")} ${r.join("")} }`}return e instanceof CSSGroupingRule?`${e.cssText.split("{")[0]} { ${[...e.cssRules].map(K).join("")} }`:e.cssText.startsWith("--")?e.cssText:""}function R(e){let t=new CSSStyleSheet;return t.replaceSync(e),t}var ft=R([...R(operatorsBrand().stylesheet).cssRules].map(K).join(`
`));function mt(){let e=o=>o.replaceAll('"',"").toLowerCase(),t=new Set;document.fonts.forEach(({family:o})=>t.add(e(o)));let r=pt.filter(({style:o})=>!t.has(e(o.getPropertyValue("font-family")))).map(({cssText:o})=>o.replace(/url\("\/(?!\/)/g,`url("${j}/`)).join("");r&&(document.adoptedStyleSheets=[...document.adoptedStyleSheets,R(r)])}var gt=`/* The host's tile. Its colours are those of ui/default-theme.css, and \`--part-*\` are fitted to each part's own. */

:host {
  display: block;
  max-width: 28rem;
}
:host([hidden]) {
  display: none;
}
.root {
  display: contents;
}
.root[data-scheme='light'] {
  color-scheme: light;
}
.root[data-scheme='dark'] {
  color-scheme: dark;
}

/* The end of a transition is the only news that a page's CSS has changed. look.js listens for these. */
[part],
.sentinel {
  transition:
    color 1ms,
    background-color 1ms,
    border-color 1ms,
    outline-color 1ms,
    text-decoration-color 1ms;
}
.sentinel {
  position: absolute;
  visibility: hidden;
  color: var(--critical-path-text, light-dark(black, white));
  background-color: var(--critical-path-background);
  border-color: var(--critical-path-surface, red) var(--critical-path-muted, red) var(--critical-path-accent, red)
    var(--critical-path-board, red);
  outline-color: var(--critical-path-lit);
  text-decoration-color: var(--critical-path-lamp);
}

button {
  font: inherit;
  font-family: var(--critical-path-font);
  cursor: pointer;
}
button:focus-visible {
  outline: 3px solid var(--part-accent);
  outline-offset: -5px;
}
[part='tile'] {
  display: flex;
  align-items: center;
  gap: 1em;
  box-sizing: border-box;
  width: 100%;
  padding: 1.1em;
  border: 1px solid color-mix(in srgb, currentColor 14%, transparent);
  border-radius: var(--radius);
  background: var(--surface);
  color: var(--ink);
  text-align: start;
}
svg {
  flex: none;
  box-sizing: border-box;
  width: min(4.5em, 30%);
  padding: 0.4em;
  border-radius: calc(var(--radius) * 0.6);
  background: var(--slab);
  fill: none;
  stroke: var(--lit);
  stroke-width: 6;
  stroke-linecap: round;
  stroke-linejoin: round;
}
circle {
  fill: var(--lamp);
  stroke-width: 3;
}
:not([data-state='done']) > svg .rest {
  stroke: var(--dim);
}
:not([data-state='done']) > svg .gaps {
  display: none;
}
.words {
  display: grid;
  gap: 0.15em;
  min-width: 0;
  color: var(--part-ink);
  line-height: 1.3;
  overflow-wrap: anywhere;
}
.name {
  color: var(--part-accent);
  font-size: 0.75em;
  font-weight: 700;
  letter-spacing: 0.09em;
  text-transform: uppercase;
}
b {
  font: 700 1.2em/1.2 var(--display);
}
.detail {
  color: var(--part-muted);
  font-size: 0.875em;
}
.detail > span {
  display: inline-block;
}
p {
  margin: 0;
  font-size: 0.875em;
}
p:not(:empty) {
  margin-block-start: 0.5em;
}

dialog {
  width: min(100%, 34rem);
  height: min(100%, 54rem);
  max-width: none;
  max-height: none;
  padding: 0;
  border: 0;
  border-radius: clamp(0px, 50vw - 17rem, var(--radius));
  background: var(--surface);
  color: var(--ink);
  overflow: hidden;
}
dialog[open] {
  display: grid;
  grid-template: auto minmax(0, 1fr) / 100%;
}
dialog::backdrop {
  background: #050c10b3;
}
.close {
  justify-self: end;
  min-height: 44px;
  padding: 0 1.25rem;
  border: 0;
  background: none;
  color: var(--part-ink);
}
iframe {
  width: 100%;
  height: 100%;
  border: 0;
}
`;var jt=[R(lt+gt),ft],Lt=({assignedSlot:e,parentElement:t,parentNode:n})=>e??t??(n instanceof ShadowRoot?n.host:null),N=class{root=i("div",{class:"root","data-theme":"default"});#t=i("span",{hidden:!0});#e;constructor(t){this.#e=t;let n=t.attachShadow({mode:"open"});n.adoptedStyleSheets=jt,this.root.append(this.#t),this.root.addEventListener("transitionend",()=>this.fitParts()),n.append(this.root,i("span",{class:"sentinel",ontransitionend:()=>this.fit()}))}get scheme(){return["light","dark"].find(t=>t===this.#e.getAttribute("scheme"))}fit(){if(!this.#e.isConnected)return;mt();let{root:t}=this,n=C(this.#e);for(let r of F)t.style.setProperty(r,r in n?"inherit":"");t.dataset.scheme=this.scheme??"auto",Object.keys(C(t)).length?ut(t):(J(t),t.dataset.scheme=this.scheme??"dark"),this.fitParts()}fitParts(){for(let t of this.root.querySelectorAll("[part]"))if(!(!(t instanceof HTMLElement)||!t.isConnected))for(let[n,r]of Object.entries(this.#r(t)))t.style.setProperty(`--part-${n}`,r)}#r(t){let{color:n,backgroundImage:r}=getComputedStyle(t);if(r!=="none")return{ink:n,muted:n,accent:n};let o=this.#n(t),s=d=>M(A(T(this.#t,d,o)??w,[o],_));this.#t.style.colorScheme=u(o)?"dark":"light";let a=n===this.#a();return{ink:s(a?"var(--ink)":n),muted:s("var(--muted)"),accent:s("var(--accent)")}}#a(){let t=i("span",{hidden:!0});t.style.color="var(--ink)",this.root.append(t);let{color:n}=getComputedStyle(t);return t.remove(),n}#n(t){if(!t)return this.#t.style.colorScheme=getComputedStyle(document.documentElement).colorScheme,T(this.#t,"Canvas",f)??f;let n=this.#n(Lt(t));return T(this.#t,getComputedStyle(t).backgroundColor,n)??n}};var yt=`critical-path-tile:${l}`;function O(e){try{return JSON.parse(atob(e.split(".")[1].replace(/-/g,"+").replace(/_/g,"/"))).sub??""}catch{return""}}function Nt(){let e=URL.createObjectURL(new Blob);return URL.revokeObjectURL(e),e.slice(-36)}function It(){try{return JSON.parse(sessionStorage.getItem(yt)??"")}catch{return{subject:null}}}var I=class{#t={subject:null};get subject(){return this.#t.subject}get me(){return this.#t.me}async follow(t){let n=this.subject===null?It():this.#t;return n.subject===t?this.#e(n):(this.#e({subject:t}),n.token&&L("/api/auth/logout",n.token,{}).catch(()=>{}))}async load(t){let n=()=>this.call("/api/me"),r=this.#t.token&&await n().catch(o=>o.status===401?null:Promise.reject(o));if(!r){let{token:o}=await L("/api/auth/handoff",null,{token:t});this.#e({...this.#t,token:o}),r=await n()}this.#e({...this.#t,me:{...r,next_day_at:Date.now()+r.next_day_in_ms}})}call(t,n){return L(t,this.#t.token??null,n)}track(t,n){let r={id:Nt(),name:`critical_path_${t}`,at:Date.now(),properties:n};this.#t.token&&this.call("/api/events",{events:[r]}).catch(()=>{})}#e(t){this.#t=t;try{sessionStorage.setItem(yt,JSON.stringify(t))}catch{}}};var D=(e,t)=>new Date(Date.parse(e)+t*864e5).toISOString().slice(0,10),H=(e,t)=>e.find(([n,r])=>n<=t&&t<=r);function V(e,t){let n=H(e,t)?t:D(t,-1),r=n;for(let o;o=H(e,r);)r=D(o[0],-1);return(Date.parse(n)-Date.parse(r))/864e5}function wt(e,t){let n=Math.floor((t-e.next_day_at)/864e5)+1;if(n<1)return e;let r=D(e.day,n),o=e.next_day_at+n*864e5;return{...e,...{day:r,next_day_at:o,state:"ready",today:null,unfinished:null,character:null},streak:V(e.runs,r)}}function bt(e,t){let{day:n}=t;if(!n||H(e.runs,n))return e;let r=[...e.runs,[n,n]],o=V(r,e.day);return{...e,runs:r,streak:o,best_streak:Math.max(o,e.best_streak),xp:e.xp===null?null:e.xp+(t.xp?.total??0),...n===e.day&&{state:"done",today:t},...n===e.unfinished&&{unfinished:null}}}var Dt=35*864e5,$=new Map;function kt(e){return new Promise(n=>{let r=indexedDB.open(`critical-path-tile:${l}`,1);r.onupgradeneeded=()=>r.result.createObjectStore("wins",{keyPath:"key"}),r.onerror=()=>n(!1),r.onsuccess=()=>{let o=r.result.transaction("wins","readwrite");o.oncomplete=()=>n(!0),o.onabort=()=>n(!1),e(o.objectStore("wins")),r.result.close()}}).catch(()=>!1)}var X=e=>!e.receipt;async function Z(e){let t=$.get(e.key);if(t&&X(t))return!1;$.set(e.key,e);let n=!0;return await kt(r=>{let o=r.get(e.key);o.onsuccess=()=>{n=!o.result||!X(o.result),n?r.put(e):$.set(e.key,o.result)}}),n}function vt(e,t,n){return Z({key:`${e} ${n.result.day}`,player:e,subject:t,keptAt:Date.now(),receipt:n})}function St(e){return Z({...e,refused:!0})}function xt(e,t){return Z({key:`${e} ${t}`,player:e,subject:null,keptAt:Date.now()})}function Tt(){return kt(e=>{let t=e.getAll();t.onsuccess=()=>{for(let n of t.result){let r=$.get(n.key);Date.now()-n.keptAt>Dt?e.delete(n.key):(!r||X(n))&&$.set(n.key,n)}}})}function Et(){return[...$.values()].flatMap(({receipt:e,...t})=>e?[{...t,receipt:e}]:[])}var Ht=3e3,Yt=3e4,Ut=["not_solved","bad_event","bad_attempt","too_many_events","too_late"],Wt=e=>[401,403].includes(e?.status)||e instanceof SyntaxError,U=class{#t=new I;#e;#r=null;#a=[];#n=new Set;#o=Promise.resolve();#s=!1;#c=0;#i=0;constructor(t){this.#e=t}start(){this.#r=new BroadcastChannel(`critical-path-tile:${l}`),this.#r.onmessage=({data:t})=>(t.won||t.subject!==this.#t.subject)&&this.refresh(),this.refresh()}stop(){this.#r?.close(),this.#r=null,clearTimeout(this.#i)}get view(){let t=this.#d().flatMap(o=>o.refused?[]:o.receipt.result),{me:n}=this.#t;if(!n){let o=t.find(({day:s})=>s===new Date().toISOString().slice(0,10));return{me:o?{state:"done",today:o,streak:o.streak??0}:null,saving:!!o}}return{me:[...this.#a.flatMap(({player:o,result:s})=>o===n.player.id?s:[]),...t].reduce(bt,wt(n,Date.now())),saving:!!t.length}}refresh(){return this.#s||(this.#o=this.#o.then(()=>this.#p())),this.#s=!0,this.#o}async noteOpening(t){O(t)!==this.#t.subject&&await this.refresh(),this.#t.track("tile_tapped",{is_played_today:!!this.view.me?.today})}async keep(t,n){let r=vt(t,this.#t.subject,n);this.#e.changed(),this.#l(Ht),await r,this.#e.changed()}async confirm(t,n=this.#t.me?.player.id??""){if(!this.#r)return;this.#a.push({player:n,result:t});let r=await xt(n,t.day);this.#e.changed(),r&&(this.#r?.postMessage({won:!0}),this.#e.completed(t))}#d(){let{me:t,subject:n}=this.#t;return Et().filter(r=>t?r.player===t.player.id:!!n&&r.subject===n)}#l(t){clearTimeout(this.#i),this.#r&&(this.#i=setTimeout(()=>this.refresh(),t))}async#p(){if(this.#s=!1,!this.#r)return;clearTimeout(this.#i);try{await this.#h(),this.#c=0}catch(r){console.warn(r),this.#c++}this.#e.changed();let{me:t,saving:n}=this.view;n?this.#l(Math.min(Yt,1e3*2**this.#c)*(.5+Math.random()/2)):t?.next_day_at&&this.#l(t.next_day_at-Date.now()+Math.random()*6e4)}async#h(){await Tt();let t;try{t=await this.#e.getToken()}catch(n){throw Wt(n)&&await this.#u(null),n}await this.#u(O(t)),await this.#t.load(t),this.#e.changed();for(let n of this.#d())(!n.refused||!this.#n.has(n.receipt.attempt))&&await this.#f(n)}async#u(t){let n=this.#t.subject,r=this.#t.follow(t);t!==n&&(this.#e.userChanged(t),this.#e.changed(),await r,this.#r?.postMessage({subject:t}))}async#f(t){let{attempt:n,events:r}=t.receipt;try{await this.confirm(await this.#t.call("/api/receipts",{attempt:n,events:r}),t.player)}catch(o){if(!Ut.includes(o.code))throw o;this.#n.add(n),await St(t)}}};var Ft=3,Q=class extends HTMLElement{static observedAttributes=["name","scheme"];#t=new U({getToken:()=>this.getToken(),changed:()=>this.#l(),userChanged:t=>this.#o?.subject===t||this.#n.close(),completed:t=>this.#m("critical-path:completed",t)});#e=new N(this);#r=it(()=>this.#p());#a=i("p",{role:"alert"});#n=i("dialog",{part:"dialog",onclose:()=>this.#y()});#o=null;#s=null;#c=!1;#i=new AbortController;constructor(){super(),this.#e.root.append(this.#r.element,this.#a,this.#n)}connectedCallback(){this.#i=new AbortController;let{signal:t}=this.#i;addEventListener("message",n=>this.#g(n),{signal:t}),document.addEventListener("visibilitychange",()=>document.hidden||this.refresh(),{signal:t}),addEventListener("focus",()=>this.#o||this.refresh(),{signal:t}),addEventListener("online",()=>this.refresh(),{signal:t}),matchMedia("(prefers-color-scheme: dark)").addEventListener("change",()=>this.#e.fit(),{signal:t}),this.#e.fit(),this.#l(),this.#t.start()}disconnectedCallback(){this.#i.abort(),this.#n.close(),this.#t.stop()}attributeChangedCallback(){this.#e.fit(),this.#l()}async getToken(){let t=this.getAttribute("token-url");if(!t)throw new Error("<critical-path-tile> needs a token-url attribute or a getToken function.");return(await B(t,{method:"POST"})).token}refresh(){return this.#t.refresh()}get#d(){return this.getAttribute("name")??operatorsBrand().name}#l(){this.#n.ariaLabel=this.#d,this.#r.update(this.#d,this.#t.view)}async#p(){if(this.#c)return;let t=this.getAttribute("target")==="tab"?open(""):void 0;if(v(this.#a,t===null?c.blocked:""),t!==null){this.#c=!0;try{let n=await this.getToken();if(t){let{scheme:r}=this.#e;t.opener=null,t.location.replace(`${l}/play#${new URLSearchParams({handoff:n,...r&&{scheme:r}})}`)}else this.#u(n);this.#t.noteOpening(n)}catch{t?.close(),v(this.#a,c.failed)}finally{this.#c=!1}}}#h(t){let n=String(new URLSearchParams(C(this)));return`${l}/play#${new URLSearchParams({handoff:t,embed:"tile",scheme:this.#e.scheme??"",look:n})}`}#u(t){let r=i("iframe",{src:this.#h(t),allow:"web-share; clipboard-write; gamepad",title:this.#d,autofocus:!0}),o=i("button",{type:"button",class:"close",onclick:()=>this.#n.close()},c.close);this.#o={element:r,subject:O(t),renewals:0},this.#n.replaceChildren(o,r),this.#s=r.contentWindow,this.#n.showModal(),this.#e.fitParts(),r.focus()}async#f(){let t=this.#o;if(!t||t.renewals>=Ft)return;t.renewals++;let n=await this.getToken().catch(()=>null);!n||t!==this.#o||(O(n)===t.subject?this.#s?.location.replace(this.#h(n)):this.#n.close())}#g({source:t,origin:n,data:r}){n!==j||!this.#s||(t??this.#s)!==this.#s||(r?.type==="critical-path:receipt"?this.#t.keep(r.player,r.receipt):r?.type==="critical-path:completed"?this.#t.confirm(r.result,r.player):r?.type==="critical-path:token-needed"?this.#f():r?.type==="critical-path:closed"&&this.#n.close())}#y(){this.#n.replaceChildren(),this.#o=null,this.#r.element.focus(),this.#m("critical-path:closed")}#m(t,n){this.dispatchEvent(new CustomEvent(t,{detail:n,bubbles:!0,composed:!0})),this.refresh()}};customElements.get("critical-path-tile")||customElements.define("critical-path-tile",Q);
//# sourceMappingURL=tile-5SQ7YTDA.js.map
