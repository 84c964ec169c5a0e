function we(e){try{return JSON.parse(atob(e.split(".")[1].replace(/-/g,"+").replace(/_/g,"/")))??{}}catch{return{}}}var $=e=>we(e).sub??"";function Et(e,...t){e.replaceChildren(...t.filter(Boolean))}function Tt(e,t,r){for(let[n,s]of Object.entries(t))typeof s=="function"?e.addEventListener(n.slice(2),s):s===!0?e.setAttribute(n,n.startsWith("aria-")?"true":""):s!==!1&&s!==null&&s!==void 0&&e.setAttribute(n,String(s));return Et(e,...r),e}function f(e,t={},...r){return Tt(document.createElement(e),t,r)}function M(e,t={},...r){return Tt(document.createElementNS("http://www.w3.org/2000/svg",e),t,r)}function _(e,t){e.textContent!==t&&(e.textContent=t)}var Ot=matchMedia("(pointer: coarse)").matches;addEventListener("pointerdown",()=>Ot=!0,!0);addEventListener("keydown",()=>Ot=!1,!0);var mr=matchMedia("(prefers-reduced-motion: reduce)");function $t(e){let t="";return(r,n)=>{let s=JSON.stringify([r]);s!==t&&(t=s,Et(e,...n()))}}var ye=["background","surface","text","muted","accent","board","lit","lamp","font","radius"],nt=ye.map(e=>`--critical-path-${e}`);function N(e){let t=getComputedStyle(e),r=nt.map(n=>[n,t.getPropertyValue(n)]);return Object.fromEntries(r.filter(([,n])=>n))}var A=class{constructor(e){this.value=e}valueOf(){return this.value}},u=class extends A{constructor(e="???"){super(e)}toString(e){return`{${this.value}}`}},b=class extends A{constructor(e,t={}){super(e),this.opts=t}toString(e){if(e)try{return e.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(t){e.reportError(t)}return this.value.toString(10)}},L=class it extends A{static supportsValue(t){if(typeof t=="number"||t instanceof Date)return!0;if(t instanceof A)return it.supportsValue(t.valueOf());if("Temporal"in globalThis){let r=globalThis.Temporal;if(t instanceof r.Instant||t instanceof r.PlainDateTime||t instanceof r.PlainDate||t instanceof r.PlainMonthDay||t instanceof r.PlainTime||t instanceof r.PlainYearMonth)return!0}return!1}constructor(t,r={}){t instanceof it?(r={...t.opts,...r},t=t.value):t instanceof A&&(t=t.valueOf()),typeof t=="object"&&"calendarId"in t&&r.calendar===void 0&&(r={...r,calendar:t.calendarId}),super(t),this.opts=r}[Symbol.toPrimitive](t){return t==="string"?this.toString():this.toNumber()}toNumber(){let t=this.value;if(typeof t=="number")return t;if(t instanceof Date)return t.getTime();if("epochMilliseconds"in t)return t.epochMilliseconds;if("toZonedDateTime"in t)return t.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(t){if(t)try{return t.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(r){t.reportError(r)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}},Mt=100,be="⁨",ve="⁩";function xe(e,t,r){if(r===t||r instanceof b&&t instanceof b&&r.value===t.value)return!0;if(t instanceof b&&typeof r=="string"){let n=e.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value);if(r===n)return!0}return!1}function _t(e,t,r){return t[r]?I(e,t[r].value):(e.reportError(new RangeError("No default")),new u)}function at(e,t){let r=[],n=Object.create(null);for(let s of t)s.type==="narg"?n[s.name]=F(e,s.value):r.push(F(e,s));return{positional:r,named:n}}function F(e,t){switch(t.type){case"str":return t.value;case"num":return new b(t.value,{minimumFractionDigits:t.precision});case"var":return ke(e,t);case"mesg":return Se(e,t);case"term":return Ee(e,t);case"func":return Te(e,t);case"select":return Oe(e,t);default:return new u}}function ke(e,{name:t}){let r;if(e.params)if(Object.prototype.hasOwnProperty.call(e.params,t))r=e.params[t];else return new u(`$${t}`);else if(e.args&&Object.prototype.hasOwnProperty.call(e.args,t))r=e.args[t];else return e.reportError(new ReferenceError(`Unknown variable: $${t}`)),new u(`$${t}`);if(r instanceof A)return r;switch(typeof r){case"string":return r;case"number":return new b(r);case"object":if(L.supportsValue(r))return new L(r);default:return e.reportError(new TypeError(`Variable type not supported: $${t}, ${typeof r}`)),new u(`$${t}`)}}function Se(e,{name:t,attr:r}){let n=e.bundle._messages.get(t);if(!n)return e.reportError(new ReferenceError(`Unknown message: ${t}`)),new u(t);if(r){let s=n.attributes[r];return s?I(e,s):(e.reportError(new ReferenceError(`Unknown attribute: ${r}`)),new u(`${t}.${r}`))}return n.value?I(e,n.value):(e.reportError(new ReferenceError(`No value: ${t}`)),new u(t))}function Ee(e,{name:t,attr:r,args:n}){let s=`-${t}`,i=e.bundle._terms.get(s);if(!i)return e.reportError(new ReferenceError(`Unknown term: ${s}`)),new u(s);if(r){let h=i.attributes[r];if(h){e.params=at(e,n).named;let m=I(e,h);return e.params=null,m}return e.reportError(new ReferenceError(`Unknown attribute: ${r}`)),new u(`${s}.${r}`)}e.params=at(e,n).named;let c=I(e,i.value);return e.params=null,c}function Te(e,{name:t,args:r}){let n=e.bundle._functions[t];if(!n)return e.reportError(new ReferenceError(`Unknown function: ${t}()`)),new u(`${t}()`);if(typeof n!="function")return e.reportError(new TypeError(`Function ${t}() is not callable`)),new u(`${t}()`);try{let s=at(e,r);return n(s.positional,s.named)}catch(s){return e.reportError(s),new u(`${t}()`)}}function Oe(e,{selector:t,variants:r,star:n}){let s=F(e,t);if(s instanceof u)return _t(e,r,n);for(let i of r){let c=F(e,i.key);if(xe(e,s,c))return I(e,i.value)}return _t(e,r,n)}function Ft(e,t){if(e.dirty.has(t))return e.reportError(new RangeError("Cyclic reference")),new u;e.dirty.add(t);let r=[],n=e.bundle._useIsolating&&t.length>1;for(let s of t){if(typeof s=="string"){r.push(e.bundle._transform(s));continue}if(e.placeables++,e.placeables>Mt)throw e.dirty.delete(t),new RangeError(`Too many placeables expanded: ${e.placeables}, max allowed is ${Mt}`);n&&r.push(be),r.push(F(e,s).toString(e)),n&&r.push(ve)}return e.dirty.delete(t),r.join("")}function I(e,t){return typeof t=="string"?e.bundle._transform(t):Ft(e,t)}var $e=class{constructor(e,t,r){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=e,this.errors=t,this.args=r}reportError(e){if(!this.errors||!(e instanceof Error))throw e;this.errors.push(e)}memoizeIntlObject(e,t){let r=this.bundle._intls.get(e);r||(r={},this.bundle._intls.set(e,r));let n=JSON.stringify(t);return r[n]||(r[n]=new e(this.bundle.locales,t)),r[n]}};function ct(e,t){let r=Object.create(null);for(let[n,s]of Object.entries(e))t.includes(n)&&(r[n]=s.valueOf());return r}var At=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function Me(e,t){let r=e[0];if(r instanceof u)return new u(`NUMBER(${r.valueOf()})`);if(r instanceof b)return new b(r.valueOf(),{...r.opts,...ct(t,At)});if(r instanceof L)return new b(r.toNumber(),{...ct(t,At)});throw new TypeError("Invalid argument to NUMBER")}var _e=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function Ae(e,t){let r=e[0];if(r instanceof u)return new u(`DATETIME(${r.valueOf()})`);if(r instanceof L||r instanceof b)return new L(r,ct(t,_e));throw new TypeError("Invalid argument to DATETIME")}var It=new Map;function Ie(e){let t=Array.isArray(e)?e.join(" "):e,r=It.get(t);return r===void 0&&(r=new Map,It.set(t,r)),r}var Ut=class{constructor(e,{functions:t,useIsolating:r=!0,transform:n=s=>s}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(e)?e:[e],this._functions={NUMBER:Me,DATETIME:Ae,...t},this._useIsolating=r,this._transform=n,this._intls=Ie(e)}hasMessage(e){return this._messages.has(e)}getMessage(e){return this._messages.get(e)}addResource(e,{allowOverrides:t=!1}={}){let r=[];for(let n=0;n<e.body.length;n++){let s=e.body[n];if(s.id.startsWith("-")){if(t===!1&&this._terms.has(s.id)){r.push(new Error(`Attempt to override an existing term: "${s.id}"`));continue}this._terms.set(s.id,s)}else{if(t===!1&&this._messages.has(s.id)){r.push(new Error(`Attempt to override an existing message: "${s.id}"`));continue}this._messages.set(s.id,s)}}return r}formatPattern(e,t=null,r=null){if(typeof e=="string")return this._transform(e);let n=new $e(this,r,t);try{return Ft(n,e).toString(n)}catch(s){if(n.errors&&s instanceof Error)return n.errors.push(s),new u().toString(n);throw s}}},st=/^(-?[a-zA-Z][\w-]*) *= */gm,Rt=/\.([a-zA-Z][\w-]*) *= */y,Re=/\*?\[/y,ot=/(-?[0-9]+(?:\.([0-9]+))?)/y,je=/([a-zA-Z][\w-]*)/y,jt=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,Ce=/^[A-Z][A-Z0-9_-]*$/,Z=/([^{}\n\r]+)/y,De=/([^\\"\n\r]*)/y,Ct=/\\([\\"])/y,Dt=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,Pe=/^\n+/,Pt=/ +$/,Ne=/ *\r?\n/g,Le=/( *)$/,Fe=/{\s*/y,Nt=/\s*}/y,Ue=/\[\s*/y,Be=/\s*] */y,Ge=/\s*\(\s*/y,We=/\s*->\s*/y,He=/\s*:\s*/y,ze=/\s*,?\s*/y,Ze=/\s+/y,Bt=class{constructor(e){this.body=[],st.lastIndex=0;let t=0;for(;;){let o=st.exec(e);if(o===null)break;t=st.lastIndex;try{this.body.push(h(o[1]))}catch(a){if(a instanceof SyntaxError)continue;throw a}}function r(o){return o.lastIndex=t,o.test(e)}function n(o,a){if(e[t]===o)return t++,!0;if(a)throw new a(`Expected ${o}`);return!1}function s(o,a){if(r(o))return t=o.lastIndex,!0;if(a)throw new a(`Expected ${o.toString()}`);return!1}function i(o){o.lastIndex=t;let a=o.exec(e);if(a===null)throw new SyntaxError(`Expected ${o.toString()}`);return t=o.lastIndex,a}function c(o){return i(o)[1]}function h(o){let a=d(),l=m();if(a===null&&Object.keys(l).length===0)throw new SyntaxError("Expected message value or attributes");return{id:o,value:a,attributes:l}}function m(){let o=Object.create(null);for(;r(Rt);){let a=c(Rt),l=d();if(l===null)throw new SyntaxError("Expected attribute value");o[a]=l}return o}function d(){let o;if(r(Z)&&(o=c(Z)),e[t]==="{"||e[t]==="}")return w(o?[o]:[],1/0);let a=kt();return a?o?w([o,a],a.length):(a.value=rt(a.value,Pe),w([a],a.length)):o?rt(o,Pt):null}function w(o=[],a){for(;;){if(r(Z)){o.push(c(Z));continue}if(e[t]==="{"){o.push(g());continue}if(e[t]==="}")throw new SyntaxError("Unbalanced closing brace");let y=kt();if(y){o.push(y),a=Math.min(a,y.length);continue}break}let l=o.length-1,T=o[l];typeof T=="string"&&(o[l]=rt(T,Pt));let P=[];for(let y of o)y instanceof Lt&&(y=y.value.slice(0,y.value.length-a)),y&&P.push(y);return P}function g(){s(Fe,SyntaxError);let o=x();if(s(Nt))return o;if(s(We)){let a=de();return s(Nt,SyntaxError),{type:"select",selector:o,...a}}throw new SyntaxError("Unclosed placeable")}function x(){if(e[t]==="{")return g();if(r(jt)){let[,o,a,l=null]=i(jt);if(o==="$")return{type:"var",name:a};if(s(Ge)){let T=k();if(o==="-")return{type:"term",name:a,attr:l,args:T};if(Ce.test(a))return{type:"func",name:a,args:T};throw new SyntaxError("Function names must be all upper-case")}return o==="-"?{type:"term",name:a,attr:l,args:[]}:{type:"mesg",name:a,attr:l}}return vt()}function k(){let o=[];for(;;){switch(e[t]){case")":return t++,o;case void 0:throw new SyntaxError("Unclosed argument list")}o.push(et()),s(ze)}}function et(){let o=x();return o.type!=="mesg"?o:s(He)?{type:"narg",name:o.name,value:vt()}:o}function de(){let o=[],a=0,l;for(;r(Re);){n("*")&&(l=a);let T=pe(),P=d();if(P===null)throw new SyntaxError("Expected variant value");o[a++]={key:T,value:P}}if(a===0)return null;if(l===void 0)throw new SyntaxError("Expected default variant");return{variants:o,star:l}}function pe(){s(Ue,SyntaxError);let o;return r(ot)?o=xt():o={type:"str",value:c(je)},s(Be,SyntaxError),o}function vt(){if(r(ot))return xt();if(e[t]==='"')return me();throw new SyntaxError("Invalid expression")}function xt(){let[,o,a=""]=i(ot),l=a.length;return{type:"num",value:parseFloat(o),precision:l}}function me(){n('"',SyntaxError);let o="";for(;;){if(o+=c(De),e[t]==="\\"){o+=ge();continue}if(n('"'))return{type:"str",value:o};throw new SyntaxError("Unclosed string literal")}}function ge(){if(r(Ct))return c(Ct);if(r(Dt)){let[,o,a]=i(Dt),l=parseInt(o||a,16);return l<=55295||57344<=l?String.fromCodePoint(l):"�"}throw new SyntaxError("Unknown escape sequence")}function kt(){let o=t;switch(s(Ze),e[t]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return St(e.slice(o,t))}return e[t-1]===" "?St(e.slice(o,t)):!1}function rt(o,a){return o.replace(a,"")}function St(o){let a=o.replace(Ne,`
`),l=Le.exec(o)[1].length;return new Lt(a,l)}}},Lt=class{constructor(e,t){this.value=e,this.length=t}};var U=class{#t;#e=new Map;constructor(t,r,n=[]){this.tag=t;let s=n.find(i=>i.startsWith(`${t}-`)&&/^\w+-[A-Z]{2}$/.test(i));this.locale=`${s??t}-u-nu-latn`,this.#t=new Ut(this.locale,{useIsolating:r==="rtl"})}add(t){return this.#t.addResource(new Bt(t),{allowOverrides:!0}),this}has(t){return this.#t.hasMessage(t)}say(t,r){let n=this.#t.getMessage(t);return n?this.once([t,r],()=>{let s=[],i=this.#t.formatPattern(n.value,r,s);for(let c of s)reportError(c);return i}):(reportError(new Error(`No words for ${t}`)),t)}once(t,r){let n=JSON.stringify(t);return this.#e.has(n)||this.#e.set(n,r()),this.#e.get(n)}};var Gt=e=>String(e).padStart(2,"0");function Wt(e){let t=Math.floor(e/1e3),r=Math.floor(t/60);return`${r<60?r:`${Math.floor(r/60)}:${Gt(r%60)}`}:${Gt(t%60)}`}var Ve={ready:"screen-ready",playing:"embed-playing",done:"screen-done"};function Ye(){return M("svg",{viewBox:"0 0 60 60","aria-hidden":!0},M("path",{class:"rest",d:"M50 30v20H30M50 10H30M10 50V30"}),M("path",{class:"gaps",d:"M30 30h20M10 10h20M10 30h20"}),M("path",{d:"M30 10v20"}),M("circle",{cx:30,cy:30,r:6.5}))}function Je({me:e,saving:t},r){let n=e?.today?.elapsed_ms;return[n?Wt(n):!e?.today&&r.say("embed-about"),e?.streak&&r.say("common-streak",{days:e.streak}),e?.xp&&r.say("common-xp",{total:e.xp}),t&&r.say("save-saving")].filter(Boolean)}function Ht(e){let[t,r,n]=[f("span",{class:"name"}),f("b"),f("span",{class:"detail"})],s=f("span",{class:"words"},t," ",r," ",n),i=f("button",{type:"button",part:"tile",onclick:e},Ye(),s),c=$t(n);return{element:i,update(h,m,d){let w=m.me?.state??"ready";if(i.dataset.state=w,_(t,h),!d)return;_(r,d.say(Ve[w]));let g=Je(m,d),x=g.map((k,et)=>f("span",{},et<g.length-1?`${k} ·`:`${k}`));c(g,()=>x.flatMap(k=>[k," "]))}}}var zt=new URL("../..",import.meta.url),V=zt.origin,p=zt.href.slice(0,-1);async function lt(e,t){let r=await fetch(e,{cache:"no-store",signal:AbortSignal.timeout(15e3),...t});if(r.ok)return r.json();let{code:n,message:s=""}=(await r.json().catch(()=>null))?.error??{};throw Object.assign(new Error(`${e} answered ${r.status}. ${s}`),{status:r.status,code:n})}function Y(e,t,r){return lt(p+e,{method:r?"POST":"GET",headers:{...t&&{"Critical-Path-Token":t},...!!r&&{"Content-Type":"application/json"}},body:JSON.stringify(r),credentials:"same-origin"})}var Zt=`/* The Default theme, in the game and on the host's tile. \`--fitted-*\` is the host's palette, as ui/palette.js fits it. */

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
`;var O=[0,0,0],S=[255,255,255],B=4.5,ut=3,G=e=>`rgb(${e.join(" ")})`,E=(e,t,r)=>e.map((n,s)=>Math.round(n+(t[s]-n)*r));function j(e,t,r){e.style.backgroundColor="",e.style.backgroundColor=`color-mix(in srgb, ${t}, ${t})`;let n=/^color\(srgb (.*)\)$/.exec(getComputedStyle(e).backgroundColor)?.[1];if(!n)return null;let[s,i,c,h=1]=n.split(/[ /]+/).map(m=>Math.min(1,Math.max(0,+m||0)));return E(r,[255*s,255*i,255*c],h)}function Vt(e){let[t,r,n]=e.map(s=>s<=10?s/255/12.92:((s/255+.055)/1.055)**2.4);return .2126*t+.7152*r+.0722*n}function R(e,t){let r=(Vt(e)+.05)/(Vt(t)+.05);return Math.max(r,1/r)}var v=e=>R(e,S)>R(e,O),C=e=>v(e)?S:O;function W(e,t,r){let n=C(t[0]);for(let s=0;s<1;s+=.02){let i=E(e,n,s);if(t.every(c=>R(i,c)>=r))return i}return n}function ft(e,t){let r=C(e),n=E(e,r,t);return R(n,r)>=7?n:E(e,C(r),t)}function Ke(e,t,r){let n=e("background")??e("surface"),s=e("text"),i=n?v(n):s?!v(s):r,c=n??t("bg",i),h=e("surface")??(n?i?ft(c,.05):E(c,S,.6):t("surface",i)),m=ft(i?h:c,.06),d=(x,k=B)=>W(x,[c,h,m],k),w=d(s??t("ink",i)),g=e("accent")??d(t("accent",i));return{bg:c,surface:h,soft:m,ink:w,muted:d(e("muted")??(s?E(w,c,.3):t("muted",i))),accent:d(g),"accent-fill":g,"on-accent":[c,w].find(x=>R(x,g)>=B)??C(g),warn:d(t("warn",i)),star:d(t("star",i),ut)}}function Xe(e,t){let r=e("board")??t("slab",!0),n=C(r),s=ft(r,.07),i=c=>W(c,[r,s],ut);return{mark:n,tile:s,dim:i(E(r,n,.35)),lit:i(e("lit")??t("lit",!0)),lamp:i(e("lamp")??t("lamp",!0)),fault:i(t("fault",!0))}}function Yt(e,t){let r=(i,c)=>(e.style.colorScheme=c?"dark":"light",j(e,`var(${i})`,c?O:S)),n=i=>r(`--critical-path-${i}`,t),s=(i,c)=>r(`--own-${i}`,c)??O;return{...Ke(n,s,t),...Xe(n,s)}}function ht(e){for(let t of[...e.style])t.startsWith("--fitted-")&&e.style.removeProperty(t);delete e.dataset.onlyScheme}function Jt(e){ht(e);let t=f("span",{hidden:!0});e.append(t);let[r,n]=[Yt(t,!1),Yt(t,!0)];t.remove();for(let i of Object.keys(r))e.style.setProperty(`--fitted-${i}`,`light-dark(${G(r[i])}, ${G(n[i])})`);v(r.bg)===v(n.bg)&&(e.dataset.onlyScheme=v(r.bg)?"dark":"light"),getComputedStyle(e).getPropertyValue("--critical-path-radius")==="0"&&e.style.setProperty("--fitted-radius","0px")}var Qe=/(^|,\s*)(:root|html)(?![\w-])/g,qt=[];function dt(e){if(e instanceof CSSFontFaceRule&&qt.push(e),e instanceof CSSStyleRule){let r=[...e.style].filter(s=>s.startsWith("--")).map(s=>`${s}: ${e.style.getPropertyValue(s)};`),n=[...e.cssRules].map(dt);return`${e.selectorText.replace(Qe,"$1.root")} { ${r.join("")} ${n.join("")} }`}return e instanceof CSSGroupingRule?`${e.cssText.split("{")[0]} { ${[...e.cssRules].map(dt).join("")} }`:e.cssText.startsWith("--")?e.cssText:""}function H(e){let t=new CSSStyleSheet;return t.replaceSync(e),t}var Kt=H([...H(operatorsBrand().stylesheet).cssRules].map(dt).join(`
`));function Xt(){let e=s=>s.replaceAll('"',"").toLowerCase(),t=new Set;document.fonts.forEach(({family:s})=>t.add(e(s)));let n=qt.filter(({style:s})=>!t.has(e(s.getPropertyValue("font-family")))).map(({cssText:s})=>s.replace(/url\("\/(?!\/)/g,`url("${V}/`)).join("");n&&(document.adoptedStyleSheets=[...document.adoptedStyleSheets,H(n)])}var Qt=`/* The host's tile. Its colours are those of ui/default-theme.css, and \`--part-*\` are fitted to each part's own. */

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
/* Spacing would break the joins of Arabic letters. */
.name:dir(rtl) {
  letter-spacing: 0;
}
`;var er=[H(Zt+Qt),Kt],rr=({assignedSlot:e,parentElement:t,parentNode:r})=>e??t??(r instanceof ShadowRoot?r.host:null),J=class{root=f("div",{class:"root","data-theme":"default"});#t=f("span",{hidden:!0});#e;constructor(t){this.#e=t;let r=t.attachShadow({mode:"open"});r.adoptedStyleSheets=er,this.root.append(this.#t),this.root.addEventListener("transitionend",()=>this.fitParts()),r.append(this.root,f("span",{class:"sentinel",ontransitionend:()=>this.fit()}))}get scheme(){return["light","dark"].find(t=>t===this.#e.getAttribute("scheme"))}fit(){if(!this.#e.isConnected)return;Xt();let{root:t}=this,r=N(this.#e);for(let n of nt)t.style.setProperty(n,n in r?"inherit":"");t.dataset.scheme=this.scheme??"auto",Object.keys(N(t)).length?Jt(t):(ht(t),t.dataset.scheme=this.scheme??"dark"),this.fitParts()}fitParts(){for(let t of this.root.querySelectorAll("[part]"))if(!(!(t instanceof HTMLElement)||!t.isConnected))for(let[r,n]of Object.entries(this.#n(t)))t.style.setProperty(`--part-${r}`,n)}#n(t){let{color:r,backgroundImage:n}=getComputedStyle(t);if(n!=="none")return{ink:r,muted:r,accent:r};let s=this.#r(t),i=h=>G(W(j(this.#t,h,s)??O,[s],B));this.#t.style.colorScheme=v(s)?"dark":"light";let c=r===this.#a();return{ink:i(c?"var(--ink)":r),muted:i("var(--muted)"),accent:i("var(--accent)")}}#a(){let t=f("span",{hidden:!0});t.style.color="var(--ink)",this.root.append(t);let{color:r}=getComputedStyle(t);return t.remove(),r}#r(t){if(!t)return this.#t.style.colorScheme=getComputedStyle(document.documentElement).colorScheme,j(this.#t,"Canvas",S)??S;let r=this.#r(rr(t));return j(this.#t,getComputedStyle(t).backgroundColor,r)??r}};var q=(e,t)=>new Date(Date.parse(e)+t*864e5).toISOString().slice(0,10),K=(e,t)=>e.find(([r,n])=>r<=t&&t<=n);function pt(e,t){let r=K(e,t)?t:q(t,-1),n=r;for(let s;s=K(e,n);)n=q(s[0],-1);return(Date.parse(r)-Date.parse(n))/864e5}function te(e,t){let r=Math.floor((t-e.next_day_at)/864e5)+1;if(r<1)return e;let n=q(e.day,r),s=e.next_day_at+r*864e5;return{...e,...{day:n,next_day_at:s,state:"ready",today:null,unfinished:null,character:null},streak:pt(e.runs,n)}}function ee(e,t){let{day:r}=t;if(!r||K(e.runs,r))return e;let n=[...e.runs,[r,r]],s=pt(n,e.day);return{...e,runs:n,streak:s,best_streak:Math.max(s,e.best_streak),xp:e.xp===null?null:e.xp+(t.xp?.total??0),...r===e.day&&{state:"done",today:t},...r===e.unfinished&&{unfinished:null}}}var re=`critical-path-tile:${p}`;function nr(){let e=URL.createObjectURL(new Blob);return URL.revokeObjectURL(e),e.slice(-36)}function sr(){try{return JSON.parse(sessionStorage.getItem(re)??"")}catch{return{subject:null}}}var Q=class{#t={subject:null};get subject(){return this.#t.subject}get me(){return this.#t.me}async follow(t){let r=this.subject===null?sr():this.#t;return r.subject===t?this.#e(r):(this.#e({subject:t}),r.token&&Y("/api/auth/logout",r.token,{}).catch(()=>{}))}async load(t){let r=()=>this.call("/api/me"),n=this.#t.token&&await r().catch(s=>s.status===401?null:Promise.reject(s));if(!n){let{token:s}=await Y("/api/auth/handoff",null,{token:t});this.#e({...this.#t,token:s}),n=await r()}this.#e({...this.#t,me:{...n,next_day_at:Date.now()+n.next_day_in_ms}})}call(t,r){return Y(t,this.#t.token??null,r)}track(t,r){let n={id:nr(),name:`critical_path_${t}`,at:Date.now(),properties:r};this.#t.token&&this.call("/api/events",{events:[n]}).catch(()=>{})}#e(t){this.#t=t;try{sessionStorage.setItem(re,JSON.stringify(t))}catch{}}};var or=35*864e5,D=new Map;function ne(e){return new Promise(r=>{let n=indexedDB.open(`critical-path-tile:${p}`,1);n.onupgradeneeded=()=>n.result.createObjectStore("wins",{keyPath:"key"}),n.onerror=()=>r(!1),n.onsuccess=()=>{let s=n.result.transaction("wins","readwrite");s.oncomplete=()=>r(!0),s.onabort=()=>r(!1),e(s.objectStore("wins")),n.result.close()}}).catch(()=>!1)}var mt=e=>!e.receipt;async function gt(e){let t=D.get(e.key);if(t&&mt(t))return!1;D.set(e.key,e);let r=!0;return await ne(n=>{let s=n.get(e.key);s.onsuccess=()=>{r=!s.result||!mt(s.result),r?n.put(e):D.set(e.key,s.result)}}),r}function se(e,t,r){return gt({key:`${e} ${r.result.day}`,player:e,subject:t,keptAt:Date.now(),receipt:r})}function oe(e){return gt({...e,refused:!0})}function ie(e,t){return gt({key:`${e} ${t}`,player:e,subject:null,keptAt:Date.now()})}function ae(){return ne(e=>{let t=e.getAll();t.onsuccess=()=>{for(let r of t.result){let n=D.get(r.key);Date.now()-r.keptAt>or?e.delete(r.key):(!n||mt(r))&&D.set(r.key,r)}}})}function ce(){return[...D.values()].flatMap(({receipt:e,...t})=>e?[{...t,receipt:e}]:[])}var ir=3e3,ar=3e4,cr=["not_solved","bad_event","bad_attempt","too_many_events","too_late"],lr=e=>[401,403].includes(e?.status)||e instanceof SyntaxError,tt=class{#t=new Q;#e;#n=null;#a=[];#r=new Set;#o=Promise.resolve();#i=!1;#c=0;#s=0;constructor(t){this.#e=t}start(){this.#n=new BroadcastChannel(`critical-path-tile:${p}`),this.#n.onmessage=({data:t})=>(t.won||t.subject!==this.#t.subject)&&this.refresh(),this.refresh()}stop(){this.#n?.close(),this.#n=null,clearTimeout(this.#s)}get view(){let t=this.#u().flatMap(s=>s.refused?[]:s.receipt.result),{me:r}=this.#t;if(!r){let s=t.find(({day:i})=>i===new Date().toISOString().slice(0,10));return{me:s?{state:"done",today:s,streak:s.streak??0}:null,saving:!!s}}return{me:[...this.#a.flatMap(({player:s,result:i})=>s===r.player.id?i:[]),...t].reduce(ee,te(r,Date.now())),saving:!!t.length}}refresh(){return this.#i||(this.#o=this.#o.then(()=>this.#h())),this.#i=!0,this.#o}async noteOpening(t){$(t)!==this.#t.subject&&await this.refresh(),this.#t.track("tile_tapped",{is_played_today:!!this.view.me?.today})}async keep(t,r){let n=se(t,this.#t.subject,r);this.#e.changed(),this.#l(ir),await n,this.#e.changed()}async confirm(t,r=this.#t.me?.player.id??""){if(!this.#n)return;this.#a.push({player:r,result:t});let n=await ie(r,t.day);this.#e.changed(),n&&(this.#n?.postMessage({won:!0}),this.#e.completed(t))}#u(){let{me:t,subject:r}=this.#t;return ce().filter(n=>t?n.player===t.player.id:!!r&&n.subject===r)}#l(t){clearTimeout(this.#s),this.#n&&(this.#s=setTimeout(()=>this.refresh(),t))}async#h(){if(this.#i=!1,!this.#n)return;clearTimeout(this.#s);try{await this.#d(),this.#c=0}catch(n){console.warn(n),this.#c++}this.#e.changed();let{me:t,saving:r}=this.view;r?this.#l(Math.min(ar,1e3*2**this.#c)*(.5+Math.random()/2)):t?.next_day_at&&this.#l(t.next_day_at-Date.now()+Math.random()*6e4)}async#d(){await ae();let t;try{t=await this.#e.getToken()}catch(r){throw lr(r)&&await this.#f(null),r}await this.#f($(t)),await this.#t.load(t),this.#e.changed();for(let r of this.#u())(!r.refused||!this.#r.has(r.receipt.attempt))&&await this.#p(r)}async#f(t){let r=this.#t.subject,n=this.#t.follow(t);t!==r&&(this.#e.userChanged(t),this.#e.changed(),await n,this.#n?.postMessage({subject:t}))}async#p(t){let{attempt:r,events:n}=t.receipt;try{await this.confirm(await this.#t.call("/api/receipts",{attempt:r,events:n}),t.player)}catch(s){if(!cr.includes(s.code))throw s;this.#r.add(r),await oe(t)}}};function le(e,t){for(let r of e){let n=typeof r=="string"?r.trim().toLowerCase().split(/[-_.]/):[],i=n.map((c,h)=>n.slice(0,n.length-h).join("-")).map(c=>t.find(h=>h.toLowerCase()===c)).find(Boolean)??t.find(c=>c.startsWith(`${n[0]}-`));if(i)return i}return"en"}var{english:ur,languages:yt,wording:fr}=operatorsBrand(),z=new U("en","ltr",navigator.languages).add(ur),wt=new Map([["en",Promise.resolve(z)]]);async function hr(e){let t=await fetch(`${p}${fr}${e}.tile.ftl`,{signal:AbortSignal.timeout(5e3)});if(!t.ok)throw new Error(`The words answered ${t.status}`);return new U(e,yt[e],navigator.languages).add(await t.text())}var ue=e=>le([...e,...navigator.languages],Object.keys(yt)),fe=e=>yt[e];function he(e){let t=wt.get(e)??hr(e).catch(()=>(wt.delete(e),z));return wt.set(e,t),t}var dr=3,bt=class extends HTMLElement{static observedAttributes=["name","scheme","lang"];#t=new tt({getToken:()=>this.getToken(),changed:()=>this.#f(),userChanged:t=>this.#o?.subject===t||this.#r.close(),completed:t=>this.#g("critical-path:completed",t)});#e=new J(this);#n=Ht(()=>this.#w());#a=f("p",{role:"alert"});#r=f("dialog",{part:"dialog",onclose:()=>this.#x()});#o=null;#i=null;#c=!1;#s;#u=new AbortController;constructor(){super(),this.#e.root.append(this.#n.element,this.#a,this.#r)}connectedCallback(){this.#u=new AbortController;let{signal:t}=this.#u;addEventListener("message",r=>this.#v(r),{signal:t}),document.addEventListener("visibilitychange",()=>document.hidden||this.refresh(),{signal:t}),addEventListener("focus",()=>this.#o||this.refresh(),{signal:t}),addEventListener("online",()=>this.refresh(),{signal:t}),matchMedia("(prefers-color-scheme: dark)").addEventListener("change",()=>this.#e.fit(),{signal:t}),this.#e.fit(),this.#f(),this.#t.start()}disconnectedCallback(){this.#u.abort(),this.#r.close(),this.#t.stop()}attributeChangedCallback(){this.#e.fit(),this.#f()}async getToken(){let t=this.getAttribute("token-url");if(!t)throw new Error("<critical-path-tile> needs a token-url attribute or a getToken function.");return(await lt(t,{method:"POST"})).token}refresh(){return this.#t.refresh()}get#l(){return this.getAttribute("name")??operatorsBrand().name}get#h(){let t=this.#t.view.me?.language;return ue([this.lang,t?.chosen,t?.claimed])}#d(t){return(this.#s??z).say(t)}async#f(){let t=this.#h;if(t==="en"&&(this.#s=z),this.#p(),t===this.#s?.tag||!this.isConnected)return;let r=await he(t);t===this.#h&&(this.#s=r,this.#p())}#p(){let t=this.#s?.tag??this.#h;Object.assign(this.#e.root,{lang:t,dir:fe(t)}),this.#r.ariaLabel=this.#l,this.#n.update(this.#l,this.#t.view,this.#s)}async#w(){if(this.#c)return;let t=this.getAttribute("target")==="tab"?open(""):void 0;if(_(this.#a,t===null?this.#d("embed-blocked"):""),t!==null){this.#c=!0;try{let r=await this.getToken();if(t){let[{scheme:n},{lang:s}]=[this.#e,this];t.opener=null,t.location.replace(`${p}/play#${new URLSearchParams({handoff:r,...n&&{scheme:n},...s&&{lang:s}})}`)}else this.#y(r);this.#t.noteOpening(r)}catch{t?.close(),_(this.#a,this.#d("embed-failed"))}finally{this.#c=!1}}}#m(t){let r=String(new URLSearchParams(N(this))),n={embed:"tile",scheme:this.#e.scheme??"",look:r,lang:this.lang};return`${p}/play#${new URLSearchParams({handoff:t,...n})}`}#y(t){let n=f("iframe",{src:this.#m(t),allow:"web-share; clipboard-write; gamepad",title:this.#l,autofocus:!0}),s=f("button",{type:"button",class:"close",onclick:()=>this.#r.close()},this.#d("common-close"));this.#o={element:n,subject:$(t),renewals:0},this.#r.replaceChildren(s,n),this.#i=n.contentWindow,this.#r.showModal(),this.#e.fitParts(),n.focus()}async#b(){let t=this.#o;if(!t||t.renewals>=dr)return;t.renewals++;let r=await this.getToken().catch(()=>null);!r||t!==this.#o||($(r)===t.subject?this.#i?.location.replace(this.#m(r)):this.#r.close())}#v({source:t,origin:r,data:n}){r!==V||!this.#i||(t??this.#i)!==this.#i||(n?.type==="critical-path:receipt"?this.#t.keep(n.player,n.receipt):n?.type==="critical-path:completed"?this.#t.confirm(n.result,n.player):n?.type==="critical-path:token-needed"?this.#b():n?.type==="critical-path:closed"&&this.#r.close())}#x(){this.#r.replaceChildren(),this.#o=null,this.#n.element.focus(),this.#g("critical-path:closed")}#g(t,r){this.dispatchEvent(new CustomEvent(t,{detail:r,bubbles:!0,composed:!0})),this.refresh()}};customElements.get("critical-path-tile")||customElements.define("critical-path-tile",bt);
//# sourceMappingURL=tile-GO7KRSLD.js.map
