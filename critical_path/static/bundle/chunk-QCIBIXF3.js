//# allFunctionsCalledOnLoad
import{b as s}from"./chunk-Y6YHAVBR.js";var t=new Map;function c(e){let o=t.get(e)??new Promise(n=>{let l=()=>{t.delete(e),r.remove(),n()},{href:d}=new URL(e,import.meta.url),r=s("link",{rel:"stylesheet",href:d,onload:()=>n(),onerror:l});document.head.insertBefore(r,document.getElementById("operator-styles"))});return t.set(e,o),o}export{c as a};
//# sourceMappingURL=chunk-QCIBIXF3.js.map
