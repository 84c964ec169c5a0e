//# allFunctionsCalledOnLoad
function i(e,r={}){let n=document.createElement(e);for(let[o,c]of Object.entries(r))n.setAttribute(o,c);return n}var t=matchMedia("(pointer: coarse)").matches;addEventListener("pointerdown",()=>t=!0,!0);addEventListener("keydown",()=>t=!1,!0);function u(e){e?.focus({preventScroll:!0,focusVisible:!t})}var a=matchMedia("(prefers-reduced-motion: reduce)");function s(e){requestAnimationFrame(()=>setTimeout(e))}export{i as a,u as b,a as c,s as d};
//# sourceMappingURL=chunk-SAFBH5AJ.js.map
