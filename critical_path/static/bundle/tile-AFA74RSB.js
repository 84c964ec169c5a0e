function xe(r){try{return JSON.parse(atob(r.split(".")[1].replace(/-/g,"+").replace(/_/g,"/")))??{}}catch{return{}}}var R=r=>xe(r).sub??"";function Ot(r,...t){r.replaceChildren(...t.filter(Boolean))}function At(r,t,e){for(let[n,s]of Object.entries(t))typeof s=="function"?r.addEventListener(n.slice(2),s):s===!0?r.setAttribute(n,n.startsWith("aria-")?"true":""):s!==!1&&s!==null&&s!==void 0&&r.setAttribute(n,String(s));return Ot(r,...e),r}function h(r,t={},...e){return At(document.createElement(r),t,e)}function M(r,t={},...e){return At(document.createElementNS("http://www.w3.org/2000/svg",r),t,e)}function $(r,t){r.textContent!==t&&(r.textContent=t)}var Rt=matchMedia("(pointer: coarse)").matches;addEventListener("pointerdown",()=>Rt=!0,!0);addEventListener("keydown",()=>Rt=!1,!0);var gr=matchMedia("(prefers-reduced-motion: reduce)");function Mt(r){let t="";return(e,n)=>{let s=JSON.stringify([e]);s!==t&&(t=s,Ot(r,...n()))}}var ve=["background","surface","text","muted","accent","board","lit","lamp","font","radius"],at=ve.map(r=>`--critical-path-${r}`);function L(r){let t=getComputedStyle(r),e=at.map(n=>[n,t.getPropertyValue(n)]);return Object.fromEntries(e.filter(([,n])=>n))}var E=class{constructor(t){this.value=t}valueOf(){return this.value}},l=class extends E{constructor(t="???"){super(t)}toString(t){return`{${this.value}}`}},d=class extends E{constructor(t,e={}){super(t),this.opts=e}toString(t){if(t)try{return t.memoizeIntlObject(Intl.NumberFormat,this.opts).format(this.value)}catch(e){t.reportError(e)}return this.value.toString(10)}},x=class r extends E{static supportsValue(t){if(typeof t=="number"||t instanceof Date)return!0;if(t instanceof E)return r.supportsValue(t.valueOf());if("Temporal"in globalThis){let e=globalThis.Temporal;if(t instanceof e.Instant||t instanceof e.PlainDateTime||t instanceof e.PlainDate||t instanceof e.PlainMonthDay||t instanceof e.PlainTime||t instanceof e.PlainYearMonth)return!0}return!1}constructor(t,e={}){t instanceof r?(e={...t.opts,...e},t=t.value):t instanceof E&&(t=t.valueOf()),typeof t=="object"&&"calendarId"in t&&e.calendar===void 0&&(e={...e,calendar:t.calendarId}),super(t),this.opts=e}[Symbol.toPrimitive](t){return t==="string"?this.toString():this.toNumber()}toNumber(){let t=this.value;if(typeof t=="number")return t;if(t instanceof Date)return t.getTime();if("epochMilliseconds"in t)return t.epochMilliseconds;if("toZonedDateTime"in t)return t.toZonedDateTime("UTC").epochMilliseconds;throw new TypeError("Unwrapping a non-number value as a number")}toString(t){if(t)try{return t.memoizeIntlObject(Intl.DateTimeFormat,this.opts).format(this.value)}catch(e){t.reportError(e)}return typeof this.value=="number"||this.value instanceof Date?new Date(this.value).toISOString():this.value.toString()}};var $t=100,Se="⁨",ke="⁩";function Te(r,t,e){if(e===t||e instanceof d&&t instanceof d&&e.value===t.value)return!0;if(t instanceof d&&typeof e=="string"){let n=r.memoizeIntlObject(Intl.PluralRules,t.opts).select(t.value);if(e===n)return!0}return!1}function It(r,t,e){return t[e]?I(r,t[e].value):(r.reportError(new RangeError("No default")),new l)}function ct(r,t){let e=[],n=Object.create(null);for(let s of t)s.type==="narg"?n[s.name]=F(r,s.value):e.push(F(r,s));return{positional:e,named:n}}function F(r,t){switch(t.type){case"str":return t.value;case"num":return new d(t.value,{minimumFractionDigits:t.precision});case"var":return _e(r,t);case"mesg":return Oe(r,t);case"term":return Ae(r,t);case"func":return Re(r,t);case"select":return Me(r,t);default:return new l}}function _e(r,{name:t}){let e;if(r.params)if(Object.prototype.hasOwnProperty.call(r.params,t))e=r.params[t];else return new l(`$${t}`);else if(r.args&&Object.prototype.hasOwnProperty.call(r.args,t))e=r.args[t];else return r.reportError(new ReferenceError(`Unknown variable: $${t}`)),new l(`$${t}`);if(e instanceof E)return e;switch(typeof e){case"string":return e;case"number":return new d(e);case"object":if(x.supportsValue(e))return new x(e);default:return r.reportError(new TypeError(`Variable type not supported: $${t}, ${typeof e}`)),new l(`$${t}`)}}function Oe(r,{name:t,attr:e}){let n=r.bundle._messages.get(t);if(!n)return r.reportError(new ReferenceError(`Unknown message: ${t}`)),new l(t);if(e){let s=n.attributes[e];return s?I(r,s):(r.reportError(new ReferenceError(`Unknown attribute: ${e}`)),new l(`${t}.${e}`))}return n.value?I(r,n.value):(r.reportError(new ReferenceError(`No value: ${t}`)),new l(t))}function Ae(r,{name:t,attr:e,args:n}){let s=`-${t}`,i=r.bundle._terms.get(s);if(!i)return r.reportError(new ReferenceError(`Unknown term: ${s}`)),new l(s);if(e){let f=i.attributes[e];if(f){r.params=ct(r,n).named;let w=I(r,f);return r.params=null,w}return r.reportError(new ReferenceError(`Unknown attribute: ${e}`)),new l(`${s}.${e}`)}r.params=ct(r,n).named;let c=I(r,i.value);return r.params=null,c}function Re(r,{name:t,args:e}){let n=r.bundle._functions[t];if(!n)return r.reportError(new ReferenceError(`Unknown function: ${t}()`)),new l(`${t}()`);if(typeof n!="function")return r.reportError(new TypeError(`Function ${t}() is not callable`)),new l(`${t}()`);try{let s=ct(r,e);return n(s.positional,s.named)}catch(s){return r.reportError(s),new l(`${t}()`)}}function Me(r,{selector:t,variants:e,star:n}){let s=F(r,t);if(s instanceof l)return It(r,e,n);for(let i of e){let c=F(r,i.key);if(Te(r,s,c))return I(r,i.value)}return It(r,e,n)}function lt(r,t){if(r.dirty.has(t))return r.reportError(new RangeError("Cyclic reference")),new l;r.dirty.add(t);let e=[],n=r.bundle._useIsolating&&t.length>1;for(let s of t){if(typeof s=="string"){e.push(r.bundle._transform(s));continue}if(r.placeables++,r.placeables>$t)throw r.dirty.delete(t),new RangeError(`Too many placeables expanded: ${r.placeables}, max allowed is ${$t}`);n&&e.push(Se),e.push(F(r,s).toString(r)),n&&e.push(ke)}return r.dirty.delete(t),e.join("")}function I(r,t){return typeof t=="string"?r.bundle._transform(t):lt(r,t)}var Z=class{constructor(t,e,n){this.dirty=new WeakSet,this.params=null,this.placeables=0,this.bundle=t,this.errors=e,this.args=n}reportError(t){if(!this.errors||!(t instanceof Error))throw t;this.errors.push(t)}memoizeIntlObject(t,e){let n=this.bundle._intls.get(t);n||(n={},this.bundle._intls.set(t,n));let s=JSON.stringify(e);return n[s]||(n[s]=new t(this.bundle.locales,e)),n[s]}};function ut(r,t){let e=Object.create(null);for(let[n,s]of Object.entries(r))t.includes(n)&&(e[n]=s.valueOf());return e}var Nt=["unitDisplay","currencyDisplay","useGrouping","minimumIntegerDigits","minimumFractionDigits","maximumFractionDigits","minimumSignificantDigits","maximumSignificantDigits"];function Ct(r,t){let e=r[0];if(e instanceof l)return new l(`NUMBER(${e.valueOf()})`);if(e instanceof d)return new d(e.valueOf(),{...e.opts,...ut(t,Nt)});if(e instanceof x)return new d(e.toNumber(),{...ut(t,Nt)});throw new TypeError("Invalid argument to NUMBER")}var $e=["dateStyle","timeStyle","fractionalSecondDigits","dayPeriod","hour12","weekday","era","year","month","day","hour","minute","second","timeZoneName"];function Pt(r,t){let e=r[0];if(e instanceof l)return new l(`DATETIME(${e.valueOf()})`);if(e instanceof x||e instanceof d)return new x(e,ut(t,$e));throw new TypeError("Invalid argument to DATETIME")}var Dt=new Map;function jt(r){let t=Array.isArray(r)?r.join(" "):r,e=Dt.get(t);return e===void 0&&(e=new Map,Dt.set(t,e)),e}var U=class{constructor(t,{functions:e,useIsolating:n=!0,transform:s=i=>i}={}){this._terms=new Map,this._messages=new Map,this.locales=Array.isArray(t)?t:[t],this._functions={NUMBER:Ct,DATETIME:Pt,...e},this._useIsolating=n,this._transform=s,this._intls=jt(t)}hasMessage(t){return this._messages.has(t)}getMessage(t){return this._messages.get(t)}addResource(t,{allowOverrides:e=!1}={}){let n=[];for(let s=0;s<t.body.length;s++){let i=t.body[s];if(i.id.startsWith("-")){if(e===!1&&this._terms.has(i.id)){n.push(new Error(`Attempt to override an existing term: "${i.id}"`));continue}this._terms.set(i.id,i)}else{if(e===!1&&this._messages.has(i.id)){n.push(new Error(`Attempt to override an existing message: "${i.id}"`));continue}this._messages.set(i.id,i)}}return n}formatPattern(t,e=null,n=null){if(typeof t=="string")return this._transform(t);let s=new Z(this,n,e);try{return lt(s,t).toString(s)}catch(i){if(s.errors&&i instanceof Error)return s.errors.push(i),new l().toString(s);throw i}}};var ft=/^(-?[a-zA-Z][\w-]*) *= */gm,Lt=/\.([a-zA-Z][\w-]*) *= */y,Ie=/\*?\[/y,ht=/(-?[0-9]+(?:\.([0-9]+))?)/y,Ne=/([a-zA-Z][\w-]*)/y,Ft=/([$-])?([a-zA-Z][\w-]*)(?:\.([a-zA-Z][\w-]*))?/y,Ce=/^[A-Z][A-Z0-9_-]*$/,Y=/([^{}\n\r]+)/y,Pe=/([^\\"\n\r]*)/y,Ut=/\\([\\"])/y,Bt=/\\u([a-fA-F0-9]{4})|\\U([a-fA-F0-9]{6})/y,De=/^\n+/,Gt=/ +$/,je=/ *\r?\n/g,Le=/( *)$/,Fe=/{\s*/y,Wt=/\s*}/y,Ue=/\[\s*/y,Be=/\s*] */y,Ge=/\s*\(\s*/y,We=/\s*->\s*/y,Ke=/\s*:\s*/y,He=/\s*,?\s*/y,ze=/\s+/y,B=class{constructor(t){this.body=[],ft.lastIndex=0;let e=0;for(;;){let o=ft.exec(t);if(o===null)break;e=ft.lastIndex;try{this.body.push(w(o[1]))}catch(a){if(a instanceof SyntaxError)continue;throw a}}function n(o){return o.lastIndex=e,o.test(t)}function s(o,a){if(t[e]===o)return e++,!0;if(a)throw new a(`Expected ${o}`);return!1}function i(o,a){if(n(o))return e=o.lastIndex,!0;if(a)throw new a(`Expected ${o.toString()}`);return!1}function c(o){o.lastIndex=e;let a=o.exec(t);if(a===null)throw new SyntaxError(`Expected ${o.toString()}`);return e=o.lastIndex,a}function f(o){return c(o)[1]}function w(o){let a=y(),u=p();if(a===null&&Object.keys(u).length===0)throw new SyntaxError("Expected message value or attributes");return{id:o,value:a,attributes:u}}function p(){let o=Object.create(null);for(;n(Lt);){let a=f(Lt),u=y();if(u===null)throw new SyntaxError("Expected attribute value");o[a]=u}return o}function y(){let o;if(n(Y)&&(o=f(Y)),t[e]==="{"||t[e]==="}")return m(o?[o]:[],1/0);let a=Tt();return a?o?m([o,a],a.length):(a.value=ot(a.value,De),m([a],a.length)):o?ot(o,Gt):null}function m(o=[],a){for(;;){if(n(Y)){o.push(f(Y));continue}if(t[e]==="{"){o.push(k());continue}if(t[e]==="}")throw new SyntaxError("Unbalanced closing brace");let b=Tt();if(b){o.push(b),a=Math.min(a,b.length);continue}break}let u=o.length-1,O=o[u];typeof O=="string"&&(o[u]=ot(O,Gt));let j=[];for(let b of o)b instanceof q&&(b=b.value.slice(0,b.value.length-a)),b&&j.push(b);return j}function k(){i(Fe,SyntaxError);let o=v();if(i(Wt))return o;if(i(We)){let a=we();return i(Wt,SyntaxError),{type:"select",selector:o,...a}}throw new SyntaxError("Unclosed placeable")}function v(){if(t[e]==="{")return k();if(n(Ft)){let[,o,a,u=null]=c(Ft);if(o==="$")return{type:"var",name:a};if(i(Ge)){let O=it();if(o==="-")return{type:"term",name:a,attr:u,args:O};if(Ce.test(a))return{type:"func",name:a,args:O};throw new SyntaxError("Function names must be all upper-case")}return o==="-"?{type:"term",name:a,attr:u,args:[]}:{type:"mesg",name:a,attr:u}}return St()}function it(){let o=[];for(;;){switch(t[e]){case")":return e++,o;case void 0:throw new SyntaxError("Unclosed argument list")}o.push(ge()),i(He)}}function ge(){let o=v();return o.type!=="mesg"?o:i(Ke)?{type:"narg",name:o.name,value:St()}:o}function we(){let o=[],a=0,u;for(;n(Ie);){s("*")&&(u=a);let O=ye(),j=y();if(j===null)throw new SyntaxError("Expected variant value");o[a++]={key:O,value:j}}if(a===0)return null;if(u===void 0)throw new SyntaxError("Expected default variant");return{variants:o,star:u}}function ye(){i(Ue,SyntaxError);let o;return n(ht)?o=kt():o={type:"str",value:f(Ne)},i(Be,SyntaxError),o}function St(){if(n(ht))return kt();if(t[e]==='"')return be();throw new SyntaxError("Invalid expression")}function kt(){let[,o,a=""]=c(ht),u=a.length;return{type:"num",value:parseFloat(o),precision:u}}function be(){s('"',SyntaxError);let o="";for(;;){if(o+=f(Pe),t[e]==="\\"){o+=Ee();continue}if(s('"'))return{type:"str",value:o};throw new SyntaxError("Unclosed string literal")}}function Ee(){if(n(Ut))return f(Ut);if(n(Bt)){let[,o,a]=c(Bt),u=parseInt(o||a,16);return u<=55295||57344<=u?String.fromCodePoint(u):"�"}throw new SyntaxError("Unknown escape sequence")}function Tt(){let o=e;switch(i(ze),t[e]){case".":case"[":case"*":case"}":case void 0:return!1;case"{":return _t(t.slice(o,e))}return t[e-1]===" "?_t(t.slice(o,e)):!1}function ot(o,a){return o.replace(a,"")}function _t(o){let a=o.replace(je,`
`),u=Le.exec(o)[1].length;return new q(a,u)}}},q=class{constructor(t,e){this.value=t,this.length=e}};var G=class{#t;#e=new Map;constructor(t,e,n=[]){this.tag=t;let s=n.find(i=>i.startsWith(`${t}-`)&&/^\w+-[A-Z]{2}$/.test(i));this.locale=`${s??t}-u-nu-latn`,this.#t=new U(this.locale,{useIsolating:e==="rtl"})}add(t){return this.#t.addResource(new B(t),{allowOverrides:!0}),this}has(t){return this.#t.hasMessage(t)}say(t,e){let n=this.#t.getMessage(t);return n?this.once([t,e],()=>{let s=[],i=this.#t.formatPattern(n.value??"",e,s);for(let c of s)reportError(c);return i}):(reportError(new Error(`No words for ${t}`)),t)}once(t,e){let n=JSON.stringify(t);return this.#e.has(n)||this.#e.set(n,e()),this.#e.get(n)}};var Kt=r=>String(r).padStart(2,"0");function Ht(r){let t=Math.floor(r/1e3),e=Math.floor(t/60);return`${e<60?e:`${Math.floor(e/60)}:${Kt(e%60)}`}:${Kt(t%60)}`}var Ve={ready:"screen-ready",playing:"embed-playing",done:"screen-done"};function Ze(){return M("svg",{viewBox:"0 0 60 60","aria-hidden":!0},M("path",{class:"rest",d:"M50 30v20H30M50 10H30M10 50V30"}),M("path",{class:"gaps",d:"M30 30h20M10 10h20M10 30h20"}),M("path",{d:"M30 10v20"}),M("circle",{cx:30,cy:30,r:6.5}))}function Ye({me:r,saving:t},e){let n=r?.today?.elapsed_ms;return[n?Ht(n):!r?.today&&e.say("embed-about"),r?.streak&&e.say("common-streak",{days:r.streak}),r?.xp&&e.say("common-xp",{total:r.xp}),t&&e.say("save-saving")].filter(Boolean)}function zt(r){let[t,e,n]=[h("span",{class:"name"}),h("b"),h("span",{class:"detail"})],s=h("span",{class:"words"},t," ",e," ",n),i=h("button",{type:"button",part:"tile",onclick:r},Ze(),s),c=Mt(n);return{element:i,update(f,w,p){let y=w.me?.state??"ready";if(i.dataset.state=y,$(t,f),!p)return;$(e,p.say(Ve[y]));let m=Ye(w,p),k=m.map((v,it)=>h("span",{},it<m.length-1?`${v} ·`:`${v}`));c(m,()=>k.flatMap(v=>[v," "]))}}}var Vt=new URL("../..",import.meta.url),J=Vt.origin,g=Vt.href.slice(0,-1);async function dt(r,t){let e=await fetch(r,{cache:"no-store",signal:AbortSignal.timeout(15e3),...t});if(e.ok)return e.json();let{code:n,message:s=""}=(await e.json().catch(()=>null))?.error??{};throw Object.assign(new Error(`${r} answered ${e.status}. ${s}`),{status:e.status,code:n})}function X(r,t,e){return dt(g+r,{method:e?"POST":"GET",headers:{...t&&{"Critical-Path-Token":t},...!!e&&{"Content-Type":"application/json"}},body:JSON.stringify(e),credentials:"same-origin"})}var Zt=`/* The Default theme, in the game and on the host's tile. \`--fitted-*\` is the host's palette, as ui/palette.js fits it. */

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
`;var A=[0,0,0],T=[255,255,255],W=4.5,pt=3,K=r=>`rgb(${r.join(" ")})`,_=(r,t,e)=>r.map((n,s)=>Math.round(n+(t[s]-n)*e));function C(r,t,e){r.style.backgroundColor="",r.style.backgroundColor=`color-mix(in srgb, ${t}, ${t})`;let n=/^color\(srgb (.*)\)$/.exec(getComputedStyle(r).backgroundColor)?.[1];if(!n)return null;let[s,i,c,f=1]=n.split(/[ /]+/).map(w=>Math.min(1,Math.max(0,+w||0)));return _(e,[255*s,255*i,255*c],f)}function Yt(r){let[t,e,n]=r.map(s=>s<=10?s/255/12.92:((s/255+.055)/1.055)**2.4);return .2126*t+.7152*e+.0722*n}function N(r,t){let e=(Yt(r)+.05)/(Yt(t)+.05);return Math.max(e,1/e)}var S=r=>N(r,T)>N(r,A),P=r=>S(r)?T:A;function H(r,t,e){let n=P(t[0]);for(let s=0;s<1;s+=.02){let i=_(r,n,s);if(t.every(c=>N(i,c)>=e))return i}return n}function mt(r,t){let e=P(r),n=_(r,e,t);return N(n,e)>=7?n:_(r,P(e),t)}function Je(r,t,e){let n=r("background")??r("surface"),s=r("text"),i=n?S(n):s?!S(s):e,c=n??t("bg",i),f=r("surface")??(n?i?mt(c,.05):_(c,T,.6):t("surface",i)),w=mt(i?f:c,.06),p=(k,v=W)=>H(k,[c,f,w],v),y=p(s??t("ink",i)),m=r("accent")??p(t("accent",i));return{bg:c,surface:f,soft:w,ink:y,muted:p(r("muted")??(s?_(y,c,.3):t("muted",i))),accent:p(m),"accent-fill":m,"on-accent":[c,y].find(k=>N(k,m)>=W)??P(m),warn:p(t("warn",i)),star:p(t("star",i),pt)}}function Xe(r,t){let e=r("board")??t("slab",!0),n=P(e),s=mt(e,.07),i=c=>H(c,[e,s],pt);return{mark:n,tile:s,dim:i(_(e,n,.35)),lit:i(r("lit")??t("lit",!0)),lamp:i(r("lamp")??t("lamp",!0)),fault:i(t("fault",!0))}}function qt(r,t){let e=(i,c)=>(r.style.colorScheme=c?"dark":"light",C(r,`var(${i})`,c?A:T)),n=i=>e(`--critical-path-${i}`,t),s=(i,c)=>e(`--own-${i}`,c)??A;return{...Je(n,s,t),...Xe(n,s)}}function gt(r){for(let t of[...r.style])t.startsWith("--fitted-")&&r.style.removeProperty(t);delete r.dataset.onlyScheme}function Jt(r){gt(r);let t=h("span",{hidden:!0});r.append(t);let[e,n]=[qt(t,!1),qt(t,!0)];t.remove();for(let i of Object.keys(e))r.style.setProperty(`--fitted-${i}`,`light-dark(${K(e[i])}, ${K(n[i])})`);S(e.bg)===S(n.bg)&&(r.dataset.onlyScheme=S(e.bg)?"dark":"light"),getComputedStyle(r).getPropertyValue("--critical-path-radius")==="0"&&r.style.setProperty("--fitted-radius","0px")}var Qe=/(^|,\s*)(:root|html)(?![\w-])/g,Xt=[];function wt(r){if(r instanceof CSSFontFaceRule&&Xt.push(r),r instanceof CSSStyleRule){let e=[...r.style].filter(s=>s.startsWith("--")).map(s=>`${s}: ${r.style.getPropertyValue(s)};`),n=[...r.cssRules].map(wt);return`${r.selectorText.replace(Qe,"$1.root")} { ${e.join("")} ${n.join("")} }`}return r instanceof CSSGroupingRule?`${r.cssText.split("{")[0]} { ${[...r.cssRules].map(wt).join("")} }`:r.cssText.startsWith("--")?r.cssText:""}function z(r){let t=new CSSStyleSheet;return t.replaceSync(r),t}var Qt=z([...z(operatorsBrand().stylesheet).cssRules].map(wt).join(`
`));function te(){let r=s=>s.replaceAll('"',"").toLowerCase(),t=new Set;document.fonts.forEach(({family:s})=>t.add(r(s)));let n=Xt.filter(({style:s})=>!t.has(r(s.getPropertyValue("font-family")))).map(({cssText:s})=>s.replace(/url\("\/(?!\/)/g,`url("${J}/`)).join("");n&&(document.adoptedStyleSheets=[...document.adoptedStyleSheets,z(n)])}var ee=`/* The host's tile. Its colours are those of ui/default-theme.css, and \`--part-*\` are fitted to each part's own. */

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
`;var er=[z(Zt+ee),Qt],rr=({assignedSlot:r,parentElement:t,parentNode:e})=>r??t??(e instanceof ShadowRoot?e.host:null),Q=class{root=h("div",{class:"root","data-theme":"default"});#t=h("span",{hidden:!0});#e;constructor(t){this.#e=t;let e=t.attachShadow({mode:"open"});e.adoptedStyleSheets=er,this.root.append(this.#t),this.root.addEventListener("transitionend",()=>this.fitParts()),e.append(this.root,h("span",{class:"sentinel",ontransitionend:()=>this.fit()}))}get scheme(){return["light","dark"].find(t=>t===this.#e.getAttribute("scheme"))}fit(){if(!this.#e.isConnected)return;te();let{root:t}=this,e=L(this.#e);for(let n of at)t.style.setProperty(n,n in e?"inherit":"");t.dataset.scheme=this.scheme??"auto",Object.keys(L(t)).length?Jt(t):(gt(t),t.dataset.scheme=this.scheme??"dark"),this.fitParts()}fitParts(){for(let t of this.root.querySelectorAll("[part]"))if(!(!(t instanceof HTMLElement)||!t.isConnected))for(let[e,n]of Object.entries(this.#n(t)))t.style.setProperty(`--part-${e}`,n)}#n(t){let{color:e,backgroundImage:n}=getComputedStyle(t);if(n!=="none")return{ink:e,muted:e,accent:e};let s=this.#r(t),i=f=>K(H(C(this.#t,f,s)??A,[s],W));this.#t.style.colorScheme=S(s)?"dark":"light";let c=e===this.#a();return{ink:i(c?"var(--ink)":e),muted:i("var(--muted)"),accent:i("var(--accent)")}}#a(){let t=h("span",{hidden:!0});t.style.color="var(--ink)",this.root.append(t);let{color:e}=getComputedStyle(t);return t.remove(),e}#r(t){if(!t)return this.#t.style.colorScheme=getComputedStyle(document.documentElement).colorScheme,C(this.#t,"Canvas",T)??T;let e=this.#r(rr(t));return C(this.#t,getComputedStyle(t).backgroundColor,e)??e}};var tt=(r,t)=>new Date(Date.parse(r)+t*864e5).toISOString().slice(0,10),et=(r,t)=>r.find(([e,n])=>e<=t&&t<=n);function yt(r,t){let e=et(r,t)?t:tt(t,-1),n=e;for(let s;s=et(r,n);)n=tt(s[0],-1);return(Date.parse(e)-Date.parse(n))/864e5}function re(r,t){let e=Math.floor((t-r.next_day_at)/864e5)+1;if(e<1)return r;let n=tt(r.day,e),s=r.next_day_at+e*864e5;return{...r,...{day:n,next_day_at:s,state:"ready",today:null,unfinished:null,character:null},streak:yt(r.runs,n)}}function ne(r,t){let{day:e}=t;if(!e||et(r.runs,e))return r;let n=[...r.runs,[e,e]],s=yt(n,r.day);return{...r,runs:n,streak:s,best_streak:Math.max(s,r.best_streak),xp:r.xp===null?null:r.xp+(t.xp?.total??0),...e===r.day&&{state:"done",today:t},...e===r.unfinished&&{unfinished:null}}}var se=`critical-path-tile:${g}`;function nr(){let r=URL.createObjectURL(new Blob);return URL.revokeObjectURL(r),r.slice(-36)}function sr(){try{return JSON.parse(sessionStorage.getItem(se)??"")}catch{return{subject:null}}}var nt=class{#t={subject:null};get subject(){return this.#t.subject}get me(){return this.#t.me}async follow(t){let e=this.subject===null?sr():this.#t;return e.subject===t?this.#e(e):(this.#e({subject:t}),e.token&&X("/api/auth/logout",e.token,{}).catch(()=>{}))}async load(t){let e=()=>this.call("/api/me"),n=this.#t.token&&await e().catch(s=>s.status===401?null:Promise.reject(s));if(!n){let{token:s}=await X("/api/auth/handoff",null,{token:t});this.#e({...this.#t,token:s}),n=await e()}this.#e({...this.#t,me:{...n,next_day_at:Date.now()+n.next_day_in_ms}})}call(t,e){return X(t,this.#t.token??null,e)}track(t,e){let n={id:nr(),name:`critical_path_${t}`,at:Date.now(),properties:e};this.#t.token&&this.call("/api/events",{events:[n]}).catch(()=>{})}#e(t){this.#t=t;try{sessionStorage.setItem(se,JSON.stringify(t))}catch{}}};var ir=35*864e5,D=new Map;function ie(r){return new Promise(e=>{let n=indexedDB.open(`critical-path-tile:${g}`,1);n.onupgradeneeded=()=>n.result.createObjectStore("wins",{keyPath:"key"}),n.onerror=()=>e(!1),n.onsuccess=()=>{let s=n.result.transaction("wins","readwrite");s.oncomplete=()=>e(!0),s.onabort=()=>e(!1),r(s.objectStore("wins")),n.result.close()}}).catch(()=>!1)}var bt=r=>!r.receipt;async function Et(r){let t=D.get(r.key);if(t&&bt(t))return!1;D.set(r.key,r);let e=!0;return await ie(n=>{let s=n.get(r.key);s.onsuccess=()=>{e=!s.result||!bt(s.result),e?n.put(r):D.set(r.key,s.result)}}),e}function oe(r,t,e){return Et({key:`${r} ${e.result.day}`,player:r,subject:t,keptAt:Date.now(),receipt:e})}function ae(r){return Et({...r,refused:!0})}function ce(r,t){return Et({key:`${r} ${t}`,player:r,subject:null,keptAt:Date.now()})}function le(){return ie(r=>{let t=r.getAll();t.onsuccess=()=>{for(let e of t.result){let n=D.get(e.key);Date.now()-e.keptAt>ir?r.delete(e.key):(!n||bt(e))&&D.set(e.key,e)}}})}function ue(){return[...D.values()].flatMap(({receipt:r,...t})=>r?[{...t,receipt:r}]:[])}var or=3e3,ar=3e4,cr=["not_solved","bad_event","bad_attempt","too_many_events","too_late"],lr=r=>[401,403].includes(r?.status)||r instanceof SyntaxError,st=class{#t=new nt;#e;#n=null;#a=[];#r=new Set;#i=Promise.resolve();#o=!1;#c=0;#s=0;constructor(t){this.#e=t}start(){this.#n=new BroadcastChannel(`critical-path-tile:${g}`),this.#n.onmessage=({data:t})=>(t.won||t.subject!==this.#t.subject)&&this.refresh(),this.refresh()}stop(){this.#n?.close(),this.#n=null,clearTimeout(this.#s)}get view(){let t=this.#u().flatMap(s=>s.refused?[]:s.receipt.result),{me:e}=this.#t;if(!e){let s=t.find(({day:i})=>i===new Date().toISOString().slice(0,10));return{me:s?{state:"done",today:s,streak:s.streak??0}:null,saving:!!s}}return{me:[...this.#a.flatMap(({player:s,result:i})=>s===e.player.id?i:[]),...t].reduce(ne,re(e,Date.now())),saving:!!t.length}}refresh(){return this.#o||(this.#i=this.#i.then(()=>this.#h())),this.#o=!0,this.#i}async noteOpening(t){R(t)!==this.#t.subject&&await this.refresh(),this.#t.track("tile_tapped",{is_played_today:!!this.view.me?.today})}async keep(t,e){let n=oe(t,this.#t.subject,e);this.#e.changed(),this.#l(or),await n,this.#e.changed()}async confirm(t,e=this.#t.me?.player.id??""){if(!this.#n)return;this.#a.push({player:e,result:t});let n=await ce(e,t.day);this.#e.changed(),n&&(this.#n?.postMessage({won:!0}),this.#e.completed(t))}#u(){let{me:t,subject:e}=this.#t;return ue().filter(n=>t?n.player===t.player.id:!!e&&n.subject===e)}#l(t){clearTimeout(this.#s),this.#n&&(this.#s=setTimeout(()=>this.refresh(),t))}async#h(){if(this.#o=!1,!this.#n)return;clearTimeout(this.#s);try{await this.#d(),this.#c=0}catch(n){console.warn(n),this.#c++}this.#e.changed();let{me:t,saving:e}=this.view;e?this.#l(Math.min(ar,1e3*2**this.#c)*(.5+Math.random()/2)):t?.next_day_at&&this.#l(t.next_day_at-Date.now()+Math.random()*6e4)}async#d(){await le();let t;try{t=await this.#e.getToken()}catch(e){throw lr(e)&&await this.#f(null),e}await this.#f(R(t)),await this.#t.load(t),this.#e.changed();for(let e of this.#u())(!e.refused||!this.#r.has(e.receipt.attempt))&&await this.#p(e)}async#f(t){let e=this.#t.subject,n=this.#t.follow(t);t!==e&&(this.#e.userChanged(t),this.#e.changed(),await n,this.#n?.postMessage({subject:t}))}async#p(t){let{attempt:e,events:n}=t.receipt;try{await this.confirm(await this.#t.call("/api/receipts",{attempt:e,events:n}),t.player)}catch(s){if(!cr.includes(s.code))throw s;this.#r.add(e),await ae(t)}}};function fe(r,t){for(let e of r){let n=typeof e=="string"?e.trim().toLowerCase().split(/[-_.]/):[];for(;n.length;n.pop())if(Object.hasOwn(t,n.join("-")))return t[n.join("-")]}return"en"}var{english:ur,languages:he,languageMatches:fr,wording:hr}=operatorsBrand(),V=new G("en","ltr",navigator.languages).add(ur),xt=new Map([["en",Promise.resolve(V)]]);async function dr(r){let t=await fetch(`${g}${hr}${r}.tile.ftl`,{signal:AbortSignal.timeout(5e3)});if(!t.ok)throw new Error(`The words answered ${t.status}`);return new G(r,he[r],navigator.languages).add(await t.text())}var de=r=>fe([...r,...navigator.languages],fr),pe=r=>he[r];function me(r){let t=xt.get(r)??dr(r).catch(()=>(xt.delete(r),V));return xt.set(r,t),t}var pr=3,vt=class extends HTMLElement{static observedAttributes=["name","scheme","lang"];#t=new st({getToken:()=>this.getToken(),changed:()=>this.#f(),userChanged:t=>this.#i?.subject===t||this.#r.close(),completed:t=>this.#g("critical-path:completed",t)});#e=new Q(this);#n=zt(()=>this.#w());#a=h("p",{role:"alert"});#r=h("dialog",{part:"dialog",onclose:()=>this.#x()});#i=null;#o=null;#c=!1;#s;#u=new AbortController;constructor(){super(),this.#e.root.append(this.#n.element,this.#a,this.#r)}connectedCallback(){this.#u=new AbortController;let{signal:t}=this.#u;addEventListener("message",e=>this.#E(e),{signal:t}),document.addEventListener("visibilitychange",()=>document.hidden||this.refresh(),{signal:t}),addEventListener("focus",()=>this.#i||this.refresh(),{signal:t}),addEventListener("online",()=>this.refresh(),{signal:t}),matchMedia("(prefers-color-scheme: dark)").addEventListener("change",()=>this.#e.fit(),{signal:t}),this.#e.fit(),this.#f(),this.#t.start()}disconnectedCallback(){this.#u.abort(),this.#r.close(),this.#t.stop()}attributeChangedCallback(){this.#e.fit(),this.#f()}async getToken(){let t=this.getAttribute("token-url");if(!t)throw new Error("<critical-path-tile> needs a token-url attribute or a getToken function.");return(await dt(t,{method:"POST"})).token}refresh(){return this.#t.refresh()}get#l(){return this.getAttribute("name")??operatorsBrand().name}get#h(){let t=this.#t.view.me?.language;return de([this.lang,t?.chosen,t?.claimed])}#d(t){return(this.#s??V).say(t)}async#f(){let t=this.#h;if(t==="en"&&(this.#s=V),this.#p(),t===this.#s?.tag||!this.isConnected)return;let e=await me(t);t===this.#h&&(this.#s=e,this.#p())}#p(){let t=this.#s?.tag??this.#h;Object.assign(this.#e.root,{lang:t,dir:pe(t)}),this.#r.ariaLabel=this.#l,this.#n.update(this.#l,this.#t.view,this.#s)}async#w(){if(this.#c)return;let t=this.getAttribute("target")==="tab"?open(""):void 0;if($(this.#a,t===null?this.#d("embed-blocked"):""),t!==null){this.#c=!0;try{let e=await this.getToken();if(t){let[{scheme:n},{lang:s}]=[this.#e,this];t.opener=null,t.location.replace(`${g}/play#${new URLSearchParams({handoff:e,...n&&{scheme:n},...s&&{lang:s}})}`)}else this.#y(e);this.#t.noteOpening(e)}catch{t?.close(),$(this.#a,this.#d("embed-failed"))}finally{this.#c=!1}}}#m(t){let e=String(new URLSearchParams(L(this))),n={embed:"tile",scheme:this.#e.scheme??"",look:e,lang:this.lang};return`${g}/play#${new URLSearchParams({handoff:t,...n})}`}#y(t){let n=h("iframe",{src:this.#m(t),allow:"web-share; clipboard-write; gamepad",title:this.#l,autofocus:!0}),s=h("button",{type:"button",class:"close",onclick:()=>this.#r.close()},this.#d("common-close"));this.#i={element:n,subject:R(t),renewals:0},this.#r.replaceChildren(s,n),this.#o=n.contentWindow,this.#r.showModal(),this.#e.fitParts(),n.focus()}async#b(){let t=this.#i;if(!t||t.renewals>=pr)return;t.renewals++;let e=await this.getToken().catch(()=>null);!e||t!==this.#i||(R(e)===t.subject?this.#o?.location.replace(this.#m(e)):this.#r.close())}#E({source:t,origin:e,data:n}){e!==J||!this.#o||(t??this.#o)!==this.#o||(n?.type==="critical-path:receipt"?this.#t.keep(n.player,n.receipt):n?.type==="critical-path:completed"?this.#t.confirm(n.result,n.player):n?.type==="critical-path:token-needed"?this.#b():n?.type==="critical-path:closed"&&this.#r.close())}#x(){this.#r.replaceChildren(),this.#i=null,this.#n.element.focus(),this.#g("critical-path:closed")}#g(t,e){this.dispatchEvent(new CustomEvent(t,{detail:e,bubbles:!0,composed:!0})),this.refresh()}};customElements.get("critical-path-tile")||customElements.define("critical-path-tile",vt);
//# sourceMappingURL=tile-AFA74RSB.js.map
